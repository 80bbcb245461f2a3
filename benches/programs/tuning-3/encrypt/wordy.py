print("Hello, this is a program which is able to encrypt a phrase for you in two different ways.")
print("")
print("Please type in the phrase that you would like to have encrypted and then press the enter key:")
phrase = input( )
print("If you would like the Caesar cipher please type 1, or if you would like the NOT cipher please type 2:")
method = input( )
print("Would you also like to have the debug mode switched on? Please answer with y or n:")
debugMode = input( )
small = "abcdefghijklmnopqrstuvwxyza"
big = "ABCDEFGHIJKLMNOPQRSTUVWXYZA"
result = ""
if method == "1" :
    for character in phrase :
        if character in small :
            new = small[ small.index( character ) + 1 ]
        elif character in big :
            new = big[ big.index( character ) + 1 ]
        else :
            new = chr( ord( character ) + 1 )
        result += new
        if debugMode == "y" or debugMode == "Y" :
            print(f"The code of this character used to be {ord(character)} and it has now become {ord(new)}.")
else :
    for code in phrase.encode( ) :
        bits = format( code , "08b" )
        flipped = ""
        for bit in bits :
            if bit == "0" :
                flipped += "1"
            else :
                flipped += "0"
        result += chr( int( flipped , 2 ) )
        if debugMode == "y" or debugMode == "Y" :
            print(f"Before flipping the code was {code} and after flipping the code is {int(flipped,2)}.")
print(f"The phrase that you originally typed in was: {phrase}")
print(f"The phrase after it has been encrypted is: {result}")
print("Thank you very much for using my program.")
