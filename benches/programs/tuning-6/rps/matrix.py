import sys

G = ['r', 'p', 's']
TEXT = ['rock blunts scissors', 'paper covers rock', 'scissors cuts paper']
# row = P1, column = P2, value = winner
M = [[0, 2, 1],
     [1, 0, 2],
     [2, 1, 0]]
W = [0, 0, 0]
L = [0, 0, 0]

def get(n):
    g = input('P%d (r)ock/(p)aper/(s)cissors: ' % n).strip().lower()
    if g in G:
        return G.index(g)
    print('P%d foul -> rock' % n)
    return 0

print('RPS, 2 players. Rules: ' + ', '.join(TEXT) + '. Bad key = rock.')
while True:
    i = get(1)
    j = get(2)
    r = M[i][j]
    if r == 0:
        print('tie')
    else:
        print(TEXT[i if r == 1 else j])
        print('winner: P%d  loser: P%d' % (r, 3 - r))
        W[r] += 1
        L[3 - r] += 1
    for n in 1, 2:
        print('P%d  won %d  lost %d' % (n, W[n], L[n]))
    if input('again? 1=yes 0=no: ') == '0':
        print('bye')
        sys.exit()
