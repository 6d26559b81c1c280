from generator.color import WHITE, Color


def test_a_colour_is_read_mixed_and_written():
    assert Color.from_hex("#0080ff").mixed(WHITE, 0.25).hex == "#40a0ff"


def test_inks_are_mixed_only_when_both_colours_have_them():
    cyan, black = Color(0, 255, 255, (1, 0, 0, 0)), Color(0, 0, 0, (0, 0, 0, 1))
    assert cyan.mixed(black, 0.25).cmyk == (0.75, 0, 0, 0.25)
    assert cyan.mixed(WHITE, 0.25).cmyk == (0.75, 0, 0, 0)
    assert cyan.mixed(Color(9, 9, 9), 0.25).cmyk is None
