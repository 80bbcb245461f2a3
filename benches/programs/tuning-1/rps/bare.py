print("rock paper scissors. paper beats rock, rock beats scissors, scissors beats paper")
w1=0
w2=0
while True:
    a=input("p1 r/p/s:").lower()
    if a!="r" and a!="p" and a!="s":
        print("foul, rock")
        a="r"
    b=input("p2 r/p/s:").lower()
    if b!="r" and b!="p" and b!="s":
        print("foul, rock")
        b="r"
    if a==b:
        print("tie")
    else:
        if "s" not in a+b:
            print("paper covers rock")
        elif "p" not in a+b:
            print("rock blunts scissors")
        else:
            print("scissors cuts paper")
        if a+b in ["pr","rs","sp"]:
            print("p1 wins p2 loses")
            w1+=1
        else:
            print("p2 wins p1 loses")
            w2+=1
    print("p1 wins",w1,"losses",w2)
    print("p2 wins",w2,"losses",w1)
    if input("again y/n")!="y":
        break
print("bye")
