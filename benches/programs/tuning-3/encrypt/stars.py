print("****************************************")
print("*******   ENCRYPTION   PROGRAM   *******")
print("****************************************")
print("Enter the Phrase")
Text=input()
print("Which cipher you want")
print("1.Caesar")
print("2.NOT")
Ch=int(input())
print("You want Debug mode ? y/n")
D=input().lower()
Out=""
if Ch==1:
    for i in Text:
        if i=="Z":
            j="A"
        elif i=="z":
            j="a"
        else:
            j=chr(ord(i)+1)
        if D=="y":
            print("Code before :",ord(i),"  Code after :",ord(j))
        Out=Out+j
    print("****************************************")
    print("Original Phrase is :",Text)
    print("Encrypted Phrase is :",Out)
elif Ch==2:
    for i in Text.encode():
        j=255-i
        if D=="y":
            print("Before =",i,"  After =",j)
        Out=Out+chr(j)
    print("****************************************")
    print("Your original phrase was :",Text)
    print("After NOT encryption it is :",Out)
else:
    print("Wrong Choice!!")
print("*********** THANK YOU ***********")
