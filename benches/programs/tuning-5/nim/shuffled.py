from random import *

print('nim!! take 1-3 rocks from the pile, whoever gets the last one wins')
print("i'm the AI player btw, you can call me cpu")
ids = {}
order = []
for p in ('p1', 'p2'):
    nm = input(p + ' name? ').strip()
    nm = nm[:1].upper() + nm[1:].lower()
    ids[p] = (nm, input(p + ' mit id? '))
    order.append(p)
    print('Welcome', nm, 'to the game of picking Stones')
ids['ai'] = ('cpu', '')
order.append('ai')

while 1:
    shuffle(order)  # so its fair
    print('\norder this game:', ', '.join(ids[p][0] for p in order))
    left = choice(range(20, 51))
    t = 0
    while left:
        who = order[t]
        print('o' * left, '(%d left)' % left)
        if who == 'ai':
            n = 1 if left % 3 else 2
            print('cpu grabs', n)
        else:
            s = input(ids[who][0] + "'s go, 1-3 (or r for random): ")
            if s == 'r':
                s = str(randint(1, min(left, 3)))
                print('rolled a', s)
            n = int(s) if s.isdigit() else 0
            if not 0 < n <= min(3, left):
                print('nope')
                continue
        left -= n
        t = (t + 1) % 3
    if who == 'ai':
        print('congrats cpu, i win lol')
    else:
        print('congrats %s (%s) u win' % ids[who])
    if input('Do you want to play again? ').lower() not in ('y', 'yes'):
        break
print('cya')
