import random as rd

print("Nim: take 1-3 stones per turn, last stone wins. I (CPU) am the AI player.")
N, I = [], []
for k in (1, 2):
    I.append(input("MIT ID %d: " % k))
    s = input("name %d: " % k)
    N.append(s[:1].upper() + s[1:].lower())
    print("Welcome %s to the game of picking Stones" % N[-1])
N.insert(1, "CPU")  # cpu sits in the middle
I.insert(1, "")

while 1:
    n = 20 + int(31 * rd.random())
    t = -1
    print("pile =", n)
    while n > 0:
        t = (t + 1) % 3
        if t == 1:
            x = [2, 1, 1][n % 3]
            print("CPU takes", x)
        else:
            x = int(input(N[t] + " takes: "))
            if not 1 <= x <= 3 or x > n:
                print("invalid")
                t -= 1  # same player again
                continue
        n -= x
        print("pile =", n)
    if t == 1:
        print("CPU wins, congratulations CPU")
    else:
        print("%s [%s] wins, congratulations" % (N[t], I[t]))
    if input("Do you want to play again? ").lower() not in {"y", "yes"}:
        break
print("bye")
