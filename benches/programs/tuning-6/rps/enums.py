from enum import IntEnum


class Action(IntEnum):
    Rock = 0
    Paper = 1
    Scissors = 2


KEYS = {"r": Action.Rock, "p": Action.Paper, "s": Action.Scissors}
VERBS = {Action.Rock: "blunts", Action.Paper: "covers", Action.Scissors: "cuts"}


def show_rules():
    print("Welcome to Rock, Paper, Scissors!")
    print("Paper covers rock, rock blunts scissors and scissors cuts paper.")
    print("An invalid selection is a foul and is played as rock.")


def get_selection(player: int) -> Action:
    key = input(f"Player {player}, enter a choice (rock[r], paper[p], scissors[s]): ")
    try:
        return KEYS[key.lower()]
    except KeyError:
        print(f"Foul by Player {player}! Rock is forced.")
        return Action.Rock


def determine_winner(a: Action, b: Action):
    if a == b:
        return None
    return 0 if (a - b) % 3 == 1 else 1


def main():
    record = [{"wins": 0, "losses": 0} for _ in range(2)]
    show_rules()
    while True:
        print()
        moves = [get_selection(1), get_selection(2)]
        w = determine_winner(*moves)
        if w is None:
            print(f"Both players selected {moves[0].name}. It's a tie!")
        else:
            print(f"{moves[w].name} {VERBS[moves[w]]} {moves[1 - w].name}!")
            print(f"Player {w + 1} beats Player {2 - w}.")
            record[w]["wins"] += 1
            record[1 - w]["losses"] += 1
        for i, r in enumerate(record, 1):
            print(f"Player {i}: {r['wins']} win(s), {r['losses']} loss(es)")
        if input("Play again? (y/n): ").lower() != "y":
            break
    print("Thanks for playing!")


try:
    main()
except (EOFError, KeyboardInterrupt):
    print("\nExiting.")
