s=input("phrase:")
c=input("1 caesar 2 not:")
d=input("debug y/n:")
o=""
if c=="1":
    for x in s:
        if x=="z":
            o+="a"
        elif x=="Z":
            o+="A"
        else:
            o+=chr(ord(x)+1)
else:
    for x in s:
        o+=chr(255-ord(x))
print(s)
print(o)
if d=="y":
    a=[]
    b=[]
    for x in s:
        a.append(ord(x))
    for x in o:
        b.append(ord(x))
    print("before")
    print(a)
    print("after")
    print(b)
else:
    pass
