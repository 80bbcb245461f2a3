import sys
from time import sleep

history = []

def start_menu():
    print("~~~ Welcome to ROSHAMBO ~~~")
    print("its rock paper scissors, for you and a friend")
    while True:
        print("1 - Start game")
        print("2 - How to play")
        print("3 - Exit")
        pick = input("Enter a number: ")
        if pick == "1":
            return
        elif pick == "2":
            print("rock beats scissors, scissors beats paper, paper beats rock")
        elif pick == "3":
            sys.exit()
        else:
            print("thats not on the menu")

def game():
    moves = []
    for who in ["Player A", "Player B"]:
        m = input(who + " throw! r for rock, p for paper, s for scissors\n").lower()
        if m not in ["r", "p", "s"]:
            print("foul!!", who, "is stuck with rock")
            m = "r"
        moves.append(m)
    for word in ["ro...", "sham...", "bo!"]:
        print(word)
        sleep(0.1)
    both = moves[0] + moves[1]
    if both in ["rs", "sp", "pr"]:
        print("Player A beats Player B")
        history.append("A")
    elif both in ["sr", "ps", "rp"]:
        print("Player B beats Player A")
        history.append("B")
    else:
        print("its a draw")
        history.append("-")
    input("(hit enter to see the scores)")
    print("Player A -", history.count("A"), "win(s),", history.count("B"), "loss(es)")
    print("Player B -", history.count("B"), "win(s),", history.count("A"), "loss(es)")
    print("Draws -", history.count("-"))
    more = input("one more? y/n\n").lower()
    if more == "y":
        game()
    else:
        print("see ya")

start_menu()
game()
