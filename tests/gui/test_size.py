"""Windows that fit and stay put."""

import sys

from tictactoe.gui.look.screen import Room


def places(user):
    widgets = [user.view, *map(user.button, ("New game", "Undo"))]
    return [
        (widget.winfo_rootx(), widget.winfo_rooty(), widget.winfo_width()) for widget in widgets
    ]


def test_nothing_moves_through_a_game_or_after_it(launch, home):
    home.write_text("a file is in the way, so there is a notice too")
    user = launch(side="X", level="classic")
    before = places(user)
    for square in 5, 1, 2:
        user.menu("Hint")
        user.wait()
        assert places(user) == before
        user.play(square)
    assert user.status == "Computer wins!" and places(user) == before


def test_every_window_fits_a_small_screen(launch, monkeypatch):
    def fits(user):
        window = user.front
        assert window.winfo_rootx() + window.winfo_width() <= room.width
        # On Windows there is a title bar above it, for which the room has already allowed.
        top = window.winfo_y() if sys.platform == "win32" else window.winfo_rooty()
        assert top + window.winfo_height() <= room.height
        assert window is user.root or window.winfo_reqheight() <= window.winfo_height()

    def side_dialog(user):
        user.select("Another board…")
        user.root.update()
        fits(user)
        user.press("Two players")

    zoom = launch().root.winfo_fpixels("1i") / 96
    room = Room(0, 0, round(1008 * max(zoom, 1)), round(524 * max(zoom, 1)))  # on 1024×600
    monkeypatch.setattr("tictactoe.gui.look.theme.room_on_screen", lambda _: room)
    for square in 1, 2, 3:
        launch().play(square)
    user = launch(side_dialog, shape=(15, 15, 5))
    fits(user)
    user.menu("Learn: never lose again", lambda user: (fits(user), user.close()))
    user.menu("How to play")
    fits(user)


def test_the_size_that_the_user_chose_is_remembered_without_the_review(launch):
    user = launch()
    size = tuple(length + 33 for length in user.root.minsize())
    user.resize(*size)
    user.play(5)
    user.menu("Review")
    user.until(lambda: user.root.winfo_width() > size[0])
    user.close()
    root = launch().root
    assert (root.winfo_width(), root.winfo_height()) == size


def test_the_buttons_fit_the_smallest_window(launch):
    user = launch(side="X", level="perfect")
    user.resize(*user.root.minsize())
    while "Play again" not in user.texts():
        user.play(user.cells.index(".") + 1)
    for button in map(user.button, ("Play again", "New game", "Undo", "Review")):
        assert button.winfo_width() >= button.winfo_reqwidth()


def box(widget):
    return widget.winfo_rootx(), widget.winfo_rooty(), widget.winfo_width(), widget.winfo_height()


def test_a_large_board_opens_beside_its_buttons_and_the_review_moves_nothing(launch):
    user = launch(shape=(15, 15, 5))
    user.play(113, 114)
    left, _, width, _ = before = box(user.view)
    assert user.button("Undo").winfo_rootx() > left + width
    assert 15 * user.board.cell > 0.8 * user.root.winfo_height()
    window = box(user.root)
    user.menu("Review")
    user.until(lambda: user.sees("Try from here"))
    assert (box(user.view), box(user.root)) == (before, window)


def test_the_plain_game_moves_its_buttons_aside_only_in_a_wide_window(launch):
    user = launch()
    left, top, width, height = box(user.view)
    assert user.button("Undo").winfo_rooty() >= top + height
    tall = user.root.winfo_height()
    user.resize(2 * tall, tall)
    assert user.button("Undo").winfo_rootx() > user.view.winfo_rootx() + user.view.winfo_width()
    assert user.view.winfo_height() > height


def test_the_window_suits_each_game_and_remembers_a_size_for_each(launch):
    def switch_to(game):
        width = user.root.winfo_width()
        user.press("New game", lambda user: (user.select(game), user.press("Two players")))
        user.until(lambda: user.root.winfo_width() != width)
        return user.root.winfo_width(), user.root.winfo_height()

    user = launch()
    plain = tuple(length + 21 for length in user.root.minsize())
    user.resize(*plain)
    width, height = switch_to("Ultimate")
    assert width > height > plain[1]
    user.resize(width - 30, height - 30)
    assert switch_to("Tic-tac-toe") == plain
    assert switch_to("15×15, 5 in a row") == (width - 30, height - 30)
