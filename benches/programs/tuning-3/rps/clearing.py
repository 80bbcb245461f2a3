import os
p1wins = 0
p2wins = 0
p1loss = 0
p2loss = 0
print ("Welcome to Rock Paper Scissors! Two players each pick a gesture in secret.")
print ("Paper covers rock, rock blunts scissors and scissors cuts paper.")
input ("Hit enter when your ready...")
while True:
  os.system("clear")
  one = input ("PLAYER 1\n(R)ock\n(P)aper\n(S)cissors\nWhat do you pick?\n").upper()
  os.system("clear")
  two = input ("Player 2 no peeking!\n(R)ock\n(P)aper\n(S)cissors\nMake your move:\n").upper()
  os.system("clear")
  if one not in ["R", "P", "S"]:
    print ("FOUL! Player 1 has to play rock")
    one = "R"
  if two not in ["R", "P", "S"]:
    print ("Thats a foul Player 2, you're stuck with rock")
    two = "R"
  if one == "R":
    if two == "R":
      print ("Rock vs rock, nobody wins its a tie")
    elif two == "P":
      print ("Paper covers rock! Player 2 wins, sorry Player 1 you lose")
      p2wins += 1
      p1loss += 1
    else:
      print ("Rock blunts scissors! Player 1 wins this one and Player 2 loses")
      p1wins += 1
      p2loss += 1
  elif one == "P":
    if two == "R":
      print ("Paper covers rock, Player 1 beats Player 2")
      p1wins += 1
      p2loss += 1
    elif two == "P":
      print ("You both went paper. Tie game")
    else:
      print ("Snip snip, scissors cuts paper. Player 2 wins! Player 1 loses!")
      p2wins += 1
      p1loss += 1
  else:
    if two == "R":
      print ("Ouch, rock blunts scissors. Player 1 lost and Player 2 won")
      p2wins += 1
      p1loss += 1
    elif two == "P":
      print ("Scissors cuts paper so thats a win for Player 1 and a loss for Player 2")
      p1wins += 1
      p2loss += 1
    else:
      print ("Scissors again scissors is a draw")
  print ("Player 1 you have", p1wins, "wins and", p1loss, "losses")
  print ("Player 2 you've got", p2wins, "wins and", p2loss, "losses so far")
  again = input ("Go again? (yes or no)\n").lower()
  if again == "no" or again == "n":
    break
print ("Thanks for playing, see ya")
