# game of stone
import random

print("This is game of stone. Every player is pick 1 untill 3 stone from the heap.")
print("Who is pick the last stone he is the winer.")
print("Hello i am Computer, the AI player, i play in first.")
input("Press Enter for continue...")

def ask_player(which):
    nam = input("Plese write name of " + which + " player : ")
    nam = nam.lower().title()
    print("Welcome " + nam + " to the game of picking Stones")
    num = input("Plese write you MIT ID : ")
    return [nam, num]

p1 = ask_player("frist")
p2 = ask_player("secound")

def play():
    heap = random.randint(20, 50)
    print("The heap have", heap, "stone in begining")
    while True:
        if heap % 3 == 0:
            comp = 2
        else:
            comp = 1
        heap = heap - comp
        print("Computer is pick", comp, "stone, now remaning", heap)
        if heap <= 0:
            print(p1[0], "and", p2[0], "is loose. Congratulation Computer is winer")
            return
        for p, other in [(p1, p2), (p2, p1)]:
            good = False
            while not good:
                x = input(p[0] + " how much stone you want : ")
                if not x.isdigit():
                    print("This not number")
                elif int(x) < 1 or int(x) > 3:
                    print("Is wrong, must be beetwen 1 and 3")
                elif int(x) > heap:
                    print("Is too much, we have only", heap)
                else:
                    good = True
            heap = heap - int(x)
            print(p[0], "is pick", x, "stone, now remaning", heap)
            if heap <= 0:
                print(other[0], "and Computer is loose.")
                print("Congratulation", p[0], "with ID", p[1], "you are winer")
                return

play()
while input("Do you want to play again? ").upper() in ["Y", "YES"]:
    play()
print("Thank you for you time, good bye")
