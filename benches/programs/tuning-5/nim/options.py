import random

#variables
Names = ["", "", "Computer"]
IDs = ["", "", ""]
Line = "-" * 44

print(Line)
print("Game description: 3 players share one pile.")
print("Each removes 1 to 3 stones. Last stone wins.")
print("Computer: I am the AI player (Player 3).")
print(Line)

for k in range(2):
    Names[k] = input("Please input name of Player %d: " % (k + 1)).capitalize()
    IDs[k] = input("Please input MIT ID of Player %d: " % (k + 1))
for k in range(2):
    print("Welcome %s to the game of picking Stones" % Names[k])

Answer = "YES"
while Answer == "YES" or Answer == "Y":
    Balance = random.randint(20, 50)
    Turn = 0
    print(Line)
    print("Opening balance of stones: %d" % Balance)
    while Balance > 0:
        Current = Turn % 3
        print(Line)
        print("Turn of %s" % Names[Current])
        if Current == 2:
            Qty = 1
            if Balance % 3 == 0:
                Qty = 2
        else:
            print("  A) Choose the quantity myself")
            print("  B) Random quantity")
            Option = input("Select option: ").upper()
            if Option == "B":
                Qty = random.randint(1, min(3, Balance))
            elif Option == "A":
                Qty = int(input("Quantity of stones (1-3): "))
            else:
                print("No such option.")
                continue
        if Qty < 1 or Qty > 3:
            print("REJECTED - quantity out of range.")
            continue
        if Qty > Balance:
            print("REJECTED - insufficient stones.")
            continue
        Balance = Balance - Qty
        print("Withdrawn by %s: %d" % (Names[Current], Qty))
        print("Stones remaining: %d" % Balance)
        Turn = Turn + 1
    print(Line)
    print("WINNER: %s" % Names[Current])
    if Current != 2:
        print("MIT ID: %s" % IDs[Current])
    print("Congratulations!")
    Answer = input("Do you want to play again? ").upper()

print("Thank you for using this program.")
