while input("Password? ") != "sesame":
    print("No.")
