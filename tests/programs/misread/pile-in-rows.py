# The pile is only drawn, in rows of ten.
pile, is_yours = 24, True
while pile:
    print("Left:", *("*" * min(10, pile - done) for done in range(0, pile, 10)), sep="\n")
    take = int(input("Take 1 to 3: ")) if is_yours else 1
    if not 1 <= take <= min(3, pile):
        print("No.")
        continue
    pile, is_yours = pile - take, not is_yours
print("You win" if is_yours else "Sorry, you lost to a computer")
