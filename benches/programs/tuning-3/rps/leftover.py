#rps lab, dont touch it works now
score=[0,0,0,0]
done=False
print("rock paper scissors for 2 ppl")
print("how to play: paper covers rock, rock blunts scissors, scissors cuts paper")
while not done:
    g=input("player 1 go (r=rock p=paper s=scissors) ")
    g=g.lower()
    if g!="r" and g!="p" and g!="s":
        print("foul, player 1 plays rock")
        g="r"
    g2=input("ok player 2, rock paper or scissors? r/p/s ")
    g2=g2.lower()
    if g2!="r" and g2!="p" and g2!="s":
        print("player 2 thats a foul ur rock now")
        g2="r"
    both=g+g2
    print("DEBUG both =",both)
    w=0
    if both=="rr":
        print("2 rocks, tie")
    if both=="pp":
        print("its a tie (paper)")
    if both=="ss":
        print("tied, u both did scissors")
    if both=="rs":
        print("rock blunts scissors player 1 wins player 2 loses")
        w=1
    if both=="pr":
        print("paper covers rock, player 1 won. player 2 lost")
        w=1
    if both=="sp":
        print("player 2 loses bc scissors cuts paper, player 1 wins")
        w=1
    if both=="sr":
        print("rock blunts scissors!! player 2 wins!! player 1 loses")
        w=2
    if both=="rp":
        print("player 1 lost, paper covers rock. gg player 2 u win")
        w=2
    if both=="ps":
        print("scissors cuts paper -> winner player 2, loser player 1")
        w=2
    print("w is",w)
    if w==1:
        score[0]+=1
        score[3]+=1
    if w==2:
        score[2]+=1
        score[1]+=1
    #print(score)
    print("player 1 has "+str(score[0])+" wins "+str(score[1])+" losses")
    print("and player 2 has "+str(score[2])+" wins "+str(score[3])+" losses")
    if input("again? y/n ").lower()!="y":
        done=True
print("cya")
