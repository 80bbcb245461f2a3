class Player:
    def __init__(self, label):
        self.label = label;
        self.wins = 0;
        self.losses = 0;
        self.gesture = "";

    def promptGesture(self):
        print(self.label + " - select a gesture");
        print("\t[R] Rock\n\t[P] Paper\n\t[S] Scissors");
        userInput = input("Selection: ").upper();
        if (userInput == "R" or userInput == "P" or userInput == "S"):
            self.gesture = userInput;
        else:
            print("Foul detected. " + self.label + " is assigned Rock.");
            self.gesture = "R";

    def toString(self):
        return self.label + " [wins=" + str(self.wins) + ", losses=" + str(self.losses) + "]";

def getReason(x, y):
    if (x == "P" and y == "R"):
        return "Paper covers Rock";
    if (x == "R" and y == "S"):
        return "Rock blunts Scissors";
    if (x == "S" and y == "P"):
        return "Scissors cuts Paper";
    return None;

def recordResult(winner, loser):
    print("Result: " + getReason(winner.gesture, loser.gesture));
    print("Winner: " + winner.label);
    print("Loser: " + loser.label);
    winner.wins += 1;
    loser.losses += 1;

def printHeader():
    print("======== ROCK PAPER SCISSORS APPLICATION ========");
    print("Two users each select one gesture per round.");
    print("Paper covers Rock / Rock blunts Scissors / Scissors cuts Paper");

def main():
    p1 = Player("Player 1");
    p2 = Player("Player 2");
    printHeader();
    isRunning = True;
    while (isRunning):
        p1.promptGesture();
        p2.promptGesture();
        if (getReason(p1.gesture, p2.gesture) != None):
            recordResult(p1, p2);
        elif (getReason(p2.gesture, p1.gesture) != None):
            recordResult(p2, p1);
        else:
            print("Result: Tie");
        print(p1.toString());
        print(p2.toString());
        command = "";
        while (command != "C" and command != "X"):
            command = input("Enter C to continue playing or X to exit: ").upper();
        isRunning = (command == "C");
    print("Application closing. Goodbye.");

main();
