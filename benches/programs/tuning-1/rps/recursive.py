p1wins = 0
p1losses = 0
p2wins = 0
p2losses = 0
ties = 0

def game(num):
  global p1wins, p1losses, p2wins, p2losses, ties
  print("")
  print("ROUND " + str(num))
  print("R - Rock")
  print("P - Paper")
  print("S - Scissors")
  x = input("Player One: ").upper()
  print("\n" * 5) # so player two cant see
  print("R - Rock")
  print("P - Paper")
  print("S - Scissors")
  y = input("Player Two: ").upper()
  if x not in ["R", "P", "S"]:
    print("Player One fouled and has to use Rock")
    x = "R"
  if y not in ["R", "P", "S"]:
    print("Player Two fouled and has to use Rock")
    y = "R"
  says = {"R": "Rock blunts Scissors", "P": "Paper covers Rock", "S": "Scissors cuts Paper"}
  if x == y:
    print("Same gesture, nobody wins. Tie game")
    ties = ties + 1
  elif (x == "R" and y == "S") or (x == "P" and y == "R") or (x == "S" and y == "P"):
    print(says[x] + " - Player One beats Player Two")
    p1wins = p1wins + 1
    p2losses = p2losses + 1
  else:
    print(says[y] + " - Player Two beats Player One")
    p2wins = p2wins + 1
    p1losses = p1losses + 1
  print("Player One:", p1wins, "wins,", p1losses, "losses")
  print("Player Two:", p2wins, "wins,", p2losses, "losses")
  print("Ties:", ties)
  more = input("Press enter to play again or type X to stop ")
  if more.upper() != "X":
    game(num + 1)

print("Lets play Rock Paper Scissors!!")
print("How to play: Rock beats Scissors, Scissors beats Paper, Paper beats Rock")
game(1)
print("Ok bye!!")
