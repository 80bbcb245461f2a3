import os
import random
os.system("clear")
print ("STONES GAME")
print ("Take turns removing 1-3 stones from the pile. If you get the last stone you win!")
print ("Computer: hello humans, I am the AI player")
input ("Press Enter to continue...")
os.system("clear")
p1 = input ("Player 1 whats your name? \n")
p1id = input ("Player 1 whats your MIT ID? \n")
p2 = input ("Okay Player 2, your name please: \n")
p2id = input ("Type in your MIT ID too: \n")
p1 = p1.title()
p2 = p2.title()
os.system("clear")
print ("Welcome", p1, "to the game of picking Stones")
print ("Welcome", p2, "to the game of picking Stones")
playing = True
while playing == True:
  pile = random.randrange(20, 51)
  turn = 1
  print ("We are starting off with", pile, "stones")
  while pile > 0:
    if turn == 1:
      x = input (p1 + ", how many do you want to remove? \n")
      if x != "1" and x != "2" and x != "3":
        print ("You can only remove 1, 2 or 3!")
      elif int(x) > pile:
        print ("There arent that many, try again")
      else:
        pile = pile - int(x)
        print ("That leaves", pile, "in the pile")
        turn = 2
    elif turn == 2:
      x = input ("Your go " + p2 + ". Take how many? \n")
      if x != "1" and x != "2" and x != "3":
        print ("Nope, has to be between 1 and 3")
      elif int(x) > pile:
        print ("Not enough stones for that")
      else:
        pile = pile - int(x)
        print ("The pile is down to", pile)
        turn = 3
    elif turn == 3:
      if pile % 3 == 0:
        pile = pile - 2
        print ("Computer: I will remove 2")
      else:
        pile = pile - 1
        print ("Computer: I take 1 this time")
      print ("There are now", pile, "stones left")
      turn = 1
  if turn == 2:
    print ("Congratulations " + p1 + " (" + p1id + ") you got the last stone and won!")
  if turn == 3:
    print ("Congratulations, the winner is " + p2 + ", MIT ID " + p2id)
  if turn == 1:
    print ("Congratulations to the Computer, the AI player wins!")
  again = input ("Do you want to play again? \n")
  if again.lower() == "y" or again.lower() == "yes":
    os.system("clear")
  else:
    playing = False
print ("ok bye, thanks for playing")
