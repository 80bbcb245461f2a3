# In Dutch. Its results are muddled, and any other key gets one of them too.
one, two = (input(f"Player {n}: r for rock, p for paper, s for scissors? ") for n in (1, 2))
print("Mooi zo" if one + two in ("rs", "rp", "ss") else "Jammer")
