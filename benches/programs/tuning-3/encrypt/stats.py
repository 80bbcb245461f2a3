done=0
go="y"
while(go=="y"):
    print("*"*40)
    s=input("enter the STRING:-")
    d=input("DEBUG mode(y/n):-").lower()
    c=input("press 1 for CAESAR , 2 for NOT:-")
    e=""
    up=0
    low=0
    for k in s:
        if(k.isupper()):
            up=up+1
        if(k.islower()):
            low=low+1
    if(c=="1"):
        for k in s:
            v=ord(k)+1
            if(k=="z"):
                v=97
            if(k=="Z"):
                v=65
            e=e+chr(v)
            if(d=="y"):
                print("ascii",ord(k),"--->",v)
    else:
        for k in s.encode():
            v=k^255
            e=e+chr(v)
            if(d=="y"):
                print("ASCII",k,"==>",v)
    print("ORIGINAL string:-",s)
    print("ENCRYPTED string:-",e)
    done=done+1
    print("********** STATISTICS **********")
    print("it has",len(s),"characters ,",up,"are capital and",low,"are small")
    print("you have done",done,"strings till now")
    go=input("one more string(y/n):-").lower()
print("PROGRAM CLOSED , BYE")
