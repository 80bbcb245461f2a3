# Its first question would take a gesture's key too, and only the score says who won.
import random

points = [0, 0, 0]
for number in range(int(input("Enter the length of the contest: "))):
    own, other = int(input("1 for rock\n2 for paper\n3 for scissors\n")) - 1, random.randrange(3)
    result = (own - other) % 3
    points[result] += 1
    print("It was", ["rock", "paper", "scissors"][other] + ".", ["Meh", "Yay", "Oof"][result])
    print("Your score:", points[1], "\nComputer score:", points[2])
