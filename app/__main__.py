"""`python -m optcg`."""

from optcg.cli import main

if __name__ == "__main__":
    main()
