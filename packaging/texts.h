// The words that the packages show outside the game. Nothing compiles this file: it is here so that
// they are translated along with the rest. texts.cmake finds each by its key, so keep it on one line.

QT_TRANSLATE_NOOP3("Package", "Tic-Tac-Toe", "name")
QT_TRANSLATE_NOOP3("Package", "Get three in a row, and learn never to lose", "summary")
QT_TRANSLATE_NOOP3("Package", "Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.", "description")
//: What people search the applications menu for. End each word with a semicolon.
QT_TRANSLATE_NOOP3("Package", "noughts;crosses;tictactoe;", "keywords")
QT_TRANSLATE_NOOP3("Package", "Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.", "readme")
QT_TRANSLATE_NOOP3("Package", "Icon on the desktop", "desktop-icon")
QT_TRANSLATE_NOOP3("Package", "Tic-Tac-Toe is running. Close it, then choose Retry.", "close-game")
//: Not a translation: what the installer's maker, NSIS, calls your language, such as German.
QT_TRANSLATE_NOOP3("Package", "English", "nsis-language")
