# It names the loser at one match, and then still has them take it.
pile = 21
while pile > 0:
    take = int(input(f"{pile} matches. Take 1 to 4: "))
    pile -= take
    if pile > 0:
        print("The computer takes", 5 - take)
        pile -= 5 - take
    if pile == 1:
        print("Only one is left. You lose")
