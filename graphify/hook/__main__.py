from graphify.hook.main import main

if __name__ == "__main__":
    main()
