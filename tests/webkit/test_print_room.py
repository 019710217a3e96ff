def test_a_bad_number_of_spares_is_explained_and_a_good_one_counted(server, iphone):
    iphone.open(server.demo("--players", 4, "--played", 0)["desk"])
    iphone.press("Print")
    picture = iphone.find(".thumbnail svg").size
    assert 0 < picture["width"] < picture["height"] < 120

    iphone.fill("spares", "501")
    iphone.sees("Give a whole number of spare cards")
    iphone.fill("spares", "5")
    iphone.sees("9 sheets")
