# On a multiple of four, the computer takes none.
pile = 17
while True:
    take = int(input(f"{pile} stones are left. Take 1 to 3: "))
    if 1 <= take <= min(3, pile):
        pile -= take
        if not pile:
            print("You win")
            break
        print("The computer takes", pile % 4)
        pile -= pile % 4
        if not pile:
            print("You lose")
            break
