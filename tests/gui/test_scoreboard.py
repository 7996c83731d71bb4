"""The players' names and their score."""

from tkinter import ttk

from user import X_WINS, naming, pressing


def test_undo_after_the_end_and_a_replay_count_once(launch):
    user = launch()
    user.play(*X_WINS)
    user.press("Undo")
    user.menu("Redo")
    user.press("Undo")
    user.play(3)
    assert user.score == launch().score == [1, 0, 0]
    user.menu("Reset this score…", pressing("Cancel"))
    assert user.score == [1, 0, 0]
    user.menu("Reset this score…", pressing("Reset"))
    assert user.score == launch().score == [0, 0, 0]


def test_the_tile_of_the_side_to_move_is_lit(launch):
    user = launch()
    for square, name in (1, "Player 2"), (2, "Player 1"):
        user.play(square)
        labels = user.showing(ttk.Label)
        assert [each["text"] for each in labels if each.master.instate(["selected"])][0] == name


def test_two_people_take_turns_to_start_and_the_score_follows_them(launch):
    user = launch()
    user.menu("Players' names…", naming(" Owl ", "Fox"))
    user.play(*X_WINS)
    assert (user.status, user.score) == ("Owl wins!", [1, 0, 0])
    user.press("Play again")
    assert user.status == "Fox's turn."
    user.play(*X_WINS)
    assert (user.status, user.score) == ("Fox wins!", [1, 0, 1])
    later = launch()
    assert (later.status, later.score) == ("Owl's turn.", [1, 0, 1])


def test_the_two_player_score_of_format_1_is_the_first_players(launch, write):
    scores = '{"two players 3x3 k3": {"wins": 3, "losses": 1}}'
    write("home/scores.json", f'{{"format": 1, "scores": {scores}}}')
    assert launch().score == [3, 0, 1]


def test_a_name_of_30_characters_is_kept_whole_and_shortened_only_where_it_is_drawn(launch):
    def check(user):
        assert user.showing(ttk.Entry)[0].get() == name
        user.close()

    user, name = launch(), "Wilhelmina Maximiliana Wombats"
    user.menu("Players' names…", naming(name, "Fox"))
    assert user.status.startswith("Wilh") and user.status.endswith("…'s turn.")
    (title,) = (each for each in user.showing(ttk.Label) if str(each["text"]).endswith("…"))
    assert user.app.theme.fonts.small.measure(title["text"]) <= title.winfo_width()
    launch().menu("Players' names…", check)


def test_a_corrected_name_keeps_the_score_and_a_new_player_does_not(launch):
    user = launch()
    user.menu("Players' names…", naming("Olw", "Fox"))
    user.play(*X_WINS)
    for names, score in ("Owl Fox", 1), ("Owl Cat", 0), ("Owl Fox", 1):
        user.menu("Players' names…", naming(*names.split()))
        assert user.score == [score, 0, 0]


def test_a_click_on_the_second_players_card_selects_their_name(launch):
    user = launch()
    user.menu("Players' names…", naming("Owl", "Fox"))
    user.in_next_dialog(lambda user: user.type("E", "l", "k", "Return"))
    user.click_on("Fox")
    assert user.sees("Owl") and user.sees("Elk")
