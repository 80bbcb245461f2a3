# The introduction stands just above the menu, and the winner is addressed by name.
print("Time for Rock-Paper-Scissors!")
while True:
    print("Type R for Rock, P for Paper, or S for Scissors!")
    one, two = ("RPS".index(input(f"What does player {n} choose?\n").upper()) for n in (1, 2))
    winner = (one - two) % 3
    names = [["Rock", "Paper", "Scissors"][it] for it in ((one, two) if winner == 1 else (two, one))]
    print(f"{names[0]} tops {names[1]}. You win, player {winner}!" if winner else "A tie!")
    if input("Play again? (y/n) ") != "y":
        break
