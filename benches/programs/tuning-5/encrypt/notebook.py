#!/usr/bin/env python
# coding: utf-8

# In[1]:

phrase = input('Phrase: ')
method = int(input('Method (0 = Caesar, 1 = NOT): '))
debug = int(input('Debug (0 = off, 1 = on): '))

# In[2]:

codes = [ord(ch) for ch in phrase]

# In[3]:

def shift(n):
    if n == 90:
        return 65
    if n == 122:
        return 97
    return n + 1

def invert(n):
    return n ^ 0b11111111

# In[4]:

if method == 0:
    new_codes = [shift(n) for n in codes]
else:
    new_codes = [invert(n) for n in codes]
result = ''.join(chr(n) for n in new_codes)

# In[5]:

print('original:', phrase)
if debug == 1:
    print(codes)
print('encrypted:', result)
if debug == 1:
    print(new_codes)
