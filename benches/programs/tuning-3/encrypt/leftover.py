#cipher lab v3
txt=input("type smth to encrypt ")
which=input("caesar or not? (c/n) ").lower()
bug=input("debug? y/n ").lower()
print("got here, which =",which)
l=[]
i=0
if which=="c" or which=="caesar":
    print("in caesar")
    while i<len(txt):
        old=ord(txt[i])
        if old==122:
            new=97
        elif old==90:
            new=65
        else:
            new=old+1
        l.append(chr(new))
        #print(l)
        if bug=="y":
            print(txt[i],old,"->",chr(new),new)
        i+=1
else:
    print("in else")
    b=txt.encode()
    while i<len(b):
        old=b[i]
        new=(~old)%256
        l.append(chr(new))
        if bug=="y":
            print(old,"turns into",new)
        i+=1
print("loop done i =",i)
print("original: "+txt)
print("encrypted: "+"".join(l))
