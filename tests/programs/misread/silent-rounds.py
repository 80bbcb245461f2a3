# Only a tie is told at once, so the names that it echoes say more than its rounds do.
names, wins = [input(f"Please, enter your name player {n}: ") for n in (1, 2)], [0, 0]
print("Hallo,", *names)
for number in range(3):
    one, two = (input(f"{it}, choose rock (R), paper (P), or scissors (S): ") for it in names)
    if one == two:
        print("Gleichstand")
    else:
        wins[one + two not in ("RS", "SP", "PR")] += 1
print(*wins)
