# Too large a take throws the player out to the start menu.
pile = 17
while pile and input("1) Play\n2) Exit\nYour choice: ") == "1":
    while pile:
        take = int(input(f"There are {pile} sticks. How many do you take? "))
        if take > pile:
            break
        pile -= take
        if not pile:
            print("You win")
            break
        pile -= 1
        print("The computer takes 1" if pile else "The computer takes 1. You lose")
