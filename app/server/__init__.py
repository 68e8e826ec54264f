"""`optcg serve`: pages and JSON routes over the public API, and nothing else of optcg.

    listening, app, guard    the socket, the application, and who may talk to it
    routes/                  HTTP only: each route hands over to one of the following
    lists, catalog, library  reading a request's deck, searching cards, and the saved decks
    jobs/                    long runs, each in a process of its own
    tables, seat             games against an agent, and what the player is told of one
    stored                   the files that outlast the server
    templates/, static/      the pages, and their ES modules and style sheets

Only the first two rows import the web framework, so that a job's process starts quickly.
"""
