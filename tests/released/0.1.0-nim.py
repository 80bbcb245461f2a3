assert input("Password: ") == "sesame"
stones = 15
while True:
    print("Stones left:", stones)
    take = int(input("How many stones do you take (1-4)? "))
    if not 1 <= take <= min(4, stones):
        print("You cannot take that many.")
        continue
    stones -= take
    if stones == 0:
        print("You lose")
        break
    print("Stones left:", stones)
    print("The computer takes 1.")
    stones -= 1
    if stones == 0:
        print("You win")
        break
