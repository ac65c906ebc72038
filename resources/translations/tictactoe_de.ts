<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ActionRules</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt keinen Zug zum Zurückholen.</translation>
    </message>
    <message>
        <source>There is no finished game of yours here to review.</source>
        <translation>Hier gibt es noch kein fertiges Spiel von dir zum Anschauen.</translation>
    </message>
    <message>
        <source>Only a game that began on an empty board can be reviewed.</source>
        <translation>Den Rückblick gibt es nur, wenn das Spielfeld am Anfang leer war.</translation>
    </message>
    <message>
        <source>Review opens once this game is finished.</source>
        <translation>Den Rückblick gibt es, wenn das Spiel zu Ende ist.</translation>
    </message>
    <message>
        <source>You are already at the game.</source>
        <translation>Du bist schon im Spiel.</translation>
    </message>
    <message>
        <source>There is no help in the final test.</source>
        <translation>Im Abschlusstest gibt es keine Hilfe.</translation>
    </message>
    <message>
        <source>A finished game cannot be undone.</source>
        <translation>Das Spiel ist zu Ende. Du kannst keinen Zug mehr zurücknehmen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Du kannst gerade nichts zurücknehmen.</translation>
    </message>
    <message>
        <source>There is no move to ask about just now.</source>
        <translation>Gerade gibt es keinen Zug, nach dem du fragen kannst.</translation>
    </message>
    <message>
        <source>There is no board here to copy.</source>
        <translation>Hier gibt es kein Spielfeld zum Kopieren.</translation>
    </message>
    <message>
        <source>You are already exploring.</source>
        <translation>Du probierst schon aus.</translation>
    </message>
</context>
<context>
    <name>BackupPrompts</name>
    <message>
        <source>Back Up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>Gespeicherte Spiele (*.json)</translation>
    </message>
    <message>
        <source>The backup cannot be saved. %1</source>
        <translation>Die Sicherung lässt sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>Everyone&apos;s games and lessons are in this backup: %1</source>
        <translation>Die Spiele und Lektionen von allen sind in dieser Sicherung: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>Saved games (*.json *.json.*)</source>
        <translation>Gespeicherte Spiele (*.json *.json.*)</translation>
    </message>
</context>
<context>
    <name>BoardKeyboard</name>
    <message>
        <source>Left edge.</source>
        <translation>Linker Rand.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Rechter Rand.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Oberer Rand.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Unterer Rand.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type the number of an empty cell.</source>
        <translation>„%1“ ist keine Zahl. Tippe die Zahl von einem freien Feld.</translation>
    </message>
    <message>
        <source>Turn on Num Lock to play with the keypad.</source>
        <translation>Drück die Taste „Num“. Dann kannst du mit dem Ziffernblock spielen.</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Und dann?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>CellPainter</name>
    <message>
        <source>= Draw</source>
        <translation>= Unentschieden</translation>
    </message>
    <message>
        <source>▲ Win</source>
        <translation>▲ Gewinnt</translation>
    </message>
    <message>
        <source>▼ Loss</source>
        <translation>▼ Verliert</translation>
    </message>
</context>
<context>
    <name>CellState</name>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>A cell&apos;s number, place and mark: &quot;5, centre, X&quot;.</extracomment>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1, leads to a draw</source>
        <translation>%1, führt zum Unentschieden</translation>
    </message>
    <message>
        <source>%1, leads to a win</source>
        <translation>%1, führt zum Sieg</translation>
    </message>
    <message>
        <source>%1, leads to a loss</source>
        <translation>%1, damit verliert man</translation>
    </message>
</context>
<context>
    <name>Chatter</name>
    <message>
        <source>Hi, I&apos;m Chick!</source>
        <translation>Hallo, ich bin Küken!</translation>
    </message>
    <message>
        <source>Get three in a line to win my star.</source>
        <translation>Mit drei in einer Reihe holst du meinen Stern.</translation>
    </message>
    <message>
        <source>Peep! You blocked me!</source>
        <translation>Piep! Du hast mich gestoppt!</translation>
    </message>
    <message>
        <source>Peep! You set a trap!</source>
        <translation>Piep! Du hast eine Falle gebaut!</translation>
    </message>
    <message>
        <source>Peep peep! My star is yours!</source>
        <translation>Piep, piep! Mein Stern ist für dich!</translation>
    </message>
    <message>
        <source>Peep! Good game!</source>
        <translation>Piep! Schönes Spiel!</translation>
    </message>
    <message>
        <source>That was fun! Play again?</source>
        <translation>Das war lustig! Noch mal?</translation>
    </message>
    <message>
        <source>Yay! You did it!</source>
        <translation>Juhu! Du hast es geschafft!</translation>
    </message>
    <message>
        <source>Peep peep! You are good at this!</source>
        <translation>Piep, piep! Du kannst das gut!</translation>
    </message>
    <message>
        <source>We filled it all up!</source>
        <translation>Alle Felder sind voll!</translation>
    </message>
    <message>
        <source>Nobody won. That was fun!</source>
        <translation>Keiner gewinnt. Das war lustig!</translation>
    </message>
    <message>
        <source>Ribbit! I&apos;m Frog.</source>
        <translation>Quak! Ich bin Frosch.</translation>
    </message>
    <message>
        <source>Beat me to win my star.</source>
        <translation>Gewinne und hol dir meinen Stern.</translation>
    </message>
    <message>
        <source>Ribbit! Good block!</source>
        <translation>Quak! Gut blockiert!</translation>
    </message>
    <message>
        <source>Splash! I fell into your trap!</source>
        <translation>Platsch! Ich sitze in deiner Falle!</translation>
    </message>
    <message>
        <source>Ribbit! Here, catch my star!</source>
        <translation>Quak! Hier, fang meinen Stern!</translation>
    </message>
    <message>
        <source>Hop, hop, hop! Three in a line!</source>
        <translation>Hops, hops, hops! Drei in einer Reihe!</translation>
    </message>
    <message>
        <source>Ribbit! Shall we hop again?</source>
        <translation>Quak! Hüpfen wir noch mal?</translation>
    </message>
    <message>
        <source>You hopped right past me!</source>
        <translation>Du bist an mir vorbeigehüpft!</translation>
    </message>
    <message>
        <source>Ribbit! What a good game!</source>
        <translation>Quak! Was für ein tolles Spiel!</translation>
    </message>
    <message>
        <source>No more room to hop!</source>
        <translation>Kein Platz mehr zum Hüpfen!</translation>
    </message>
    <message>
        <source>Ribbit! The pond is full.</source>
        <translation>Quak! Der Teich ist voll.</translation>
    </message>
    <message>
        <source>I&apos;m Fox, and I block!</source>
        <translation>Ich bin Fuchs, und ich blockiere!</translation>
    </message>
    <message>
        <source>Trick me to win my star.</source>
        <translation>Mit einem Trick holst du meinen Stern.</translation>
    </message>
    <message>
        <source>Hey, you blocked me!</source>
        <translation>He, du hast mich gestoppt!</translation>
    </message>
    <message>
        <source>Oh no! You tricked me!</source>
        <translation>Oh nein! Das war ein guter Trick!</translation>
    </message>
    <message>
        <source>Wow! Take my star!</source>
        <translation>Wow! Nimm meinen Stern!</translation>
    </message>
    <message>
        <source>Got it! One more game?</source>
        <translation>Geschafft! Noch ein Spiel?</translation>
    </message>
    <message>
        <source>My lucky day! Play again?</source>
        <translation>Mein Glückstag! Noch mal?</translation>
    </message>
    <message>
        <source>You are as clever as a fox!</source>
        <translation>Du bist schlau wie ein Fuchs!</translation>
    </message>
    <message>
        <source>Well played, my friend!</source>
        <translation>Gut gespielt, Hut ab!</translation>
    </message>
    <message>
        <source>You are hard to trick!</source>
        <translation>Du siehst jeden Trick!</translation>
    </message>
    <message>
        <source>So close! One more?</source>
        <translation>Das war knapp! Noch eins?</translation>
    </message>
    <message>
        <source>Hoo! I&apos;m Owl.</source>
        <translation>Huhu! Ich bin Eule.</translation>
    </message>
    <message>
        <source>Set a trap to win my star.</source>
        <translation>Bau eine Falle und hol dir meinen Stern.</translation>
    </message>
    <message>
        <source>Hoo! You saw my plan.</source>
        <translation>Huhu! Du kennst meinen Plan.</translation>
    </message>
    <message>
        <source>Hoo! I did not see that coming!</source>
        <translation>Huhu! Das habe ich nicht geahnt!</translation>
    </message>
    <message>
        <source>How wise you are! Have my star.</source>
        <translation>Wie klug du bist! Nimm meinen Stern.</translation>
    </message>
    <message>
        <source>Hoo! Each game helps you learn.</source>
        <translation>Huhu! Aus jedem Spiel lernst du.</translation>
    </message>
    <message>
        <source>A fine game. Shall we try again?</source>
        <translation>Ein feines Spiel. Noch einmal?</translation>
    </message>
    <message>
        <source>Hoo! You play so well.</source>
        <translation>Huhu! Du spielst so gut.</translation>
    </message>
    <message>
        <source>Very wise. Well done!</source>
        <translation>Sehr klug. Gut gemacht!</translation>
    </message>
    <message>
        <source>Hoo! We both did well.</source>
        <translation>Huhu! Wir waren beide gut.</translation>
    </message>
    <message>
        <source>Hoo! That made me think.</source>
        <translation>Huhu! Da musste ich nachdenken.</translation>
    </message>
    <message>
        <source>Beep! I am Robot.</source>
        <translation>Biep! Ich bin Roboter.</translation>
    </message>
    <message>
        <source>I never lose. A draw wins my star.</source>
        <translation>Ich verliere nie. Ein Unentschieden bringt dir meinen Stern.</translation>
    </message>
    <message>
        <source>Beep! Line blocked.</source>
        <translation>Biep! Reihe blockiert.</translation>
    </message>
    <message>
        <source>Beep boop! Star sent to you!</source>
        <translation>Biep, bup! Stern an dich gesendet!</translation>
    </message>
    <message>
        <source>Beep! Good game, friend.</source>
        <translation>Biep! Gutes Spiel. Danke.</translation>
    </message>
    <message>
        <source>Boop! Please play me again.</source>
        <translation>Bup! Bitte spiel noch mal mit mir.</translation>
    </message>
    <message>
        <source>Beep! That is a top score!</source>
        <translation>Biep! Besser geht es nicht!</translation>
    </message>
    <message>
        <source>Boop! You made no mistakes.</source>
        <translation>Bup! Du hast null Fehler gemacht.</translation>
    </message>
    <message>
        <source>Peep! Your turn!</source>
        <translation>Piep! Du bist dran!</translation>
    </message>
    <message>
        <source>Hop in! Your turn.</source>
        <translation>Hüpf rein! Du bist dran.</translation>
    </message>
    <message>
        <source>Your move, my friend!</source>
        <translation>Dein Zug, nur zu!</translation>
    </message>
    <message>
        <source>Your turn. Take your time.</source>
        <translation>Du bist dran. Lass dir Zeit.</translation>
    </message>
    <message>
        <source>Beep! Your turn.</source>
        <translation>Biep! Du bist dran.</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>ClassListModel</name>
    <message>
        <source>Already a player</source>
        <translation>Schon dabei</translation>
    </message>
    <message>
        <source>Over %1 letters</source>
        <translation>Mehr als %1 Zeichen</translation>
    </message>
    <message>
        <source>In the list twice</source>
        <translation>Doppelter Name</translation>
    </message>
    <message>
        <source>Will be added as</source>
        <translation>Kommt dazu als</translation>
    </message>
    <message>
        <source>Column %1, with %2</source>
        <translation>Spalte %1, mit %2</translation>
    </message>
</context>
<context>
    <name>ClassListScreen</name>
    <message>
        <source>The pasted list</source>
        <translation>Die eingefügte Liste</translation>
    </message>
    <message>
        <source>Add these players?</source>
        <translation>Diese Spieler hinzufügen?</translation>
    </message>
    <message>
        <source>Names to add: %1</source>
        <translation>Neue Namen: %1</translation>
    </message>
    <message>
        <source>Names left out: %1</source>
        <translation>Weggelassene Namen: %1</translation>
    </message>
    <message>
        <source>In the table, Space ticks, and Enter changes a name.</source>
        <translation>In der Tabelle setzt die Leertaste einen Haken, und die Eingabetaste ändert einen Namen.</translation>
    </message>
    <message>
        <source>Add players (%1)</source>
        <translation>Hinzufügen (%1)</translation>
    </message>
    <message>
        <source>Tick the columns of a name, in the order you want. Double-click a name to change it.</source>
        <translation>Hake die Spalten für den Namen in der gewünschten Reihenfolge an. Ein Doppelklick ändert einen Namen.</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>Ein Doppelklick ändert einen Namen.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied, as a picture and as text.</source>
        <translation>Kopiert, als Bild und als Text.</translation>
    </message>
    <message>
        <source>Copied, as text.</source>
        <translation>Als Text kopiert.</translation>
    </message>
    <message>
        <source>Cannot paste that. %1</source>
        <translation>Das kannst du nicht einfügen. %1</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1.</source>
        <translation>Setze auf Feld %1.</translation>
    </message>
    <message>
        <source>%1 could have won by playing %2.</source>
        <translation>%1 {1:hätte|hättest} mit Feld %2 gewinnen können.</translation>
    </message>
    <message>
        <source>%1 could have got a draw by playing %2.</source>
        <translation>%1 {1:hätte|hättest} mit Feld %2 ein Unentschieden geschafft.</translation>
    </message>
    <message>
        <source>Every move here wins just as fast.</source>
        <translation>Hier gewinnt jeder Zug gleich schnell.</translation>
    </message>
    <message>
        <source>Every move here loses just as fast.</source>
        <translation>Hier verliert jeder Zug gleich schnell.</translation>
    </message>
    <message>
        <source>It fills %1 and wins.</source>
        <translation>Damit ist %1 voll: gewonnen!</translation>
    </message>
    <message>
        <source>It makes a fork, with two ways to win: %1 and %2, and %3 can block only one.</source>
        <translation>Das ist eine Zwickmühle mit zwei Wegen zum Sieg: %1 und %2. Davon {3:kann|kannst} %3 nur einen blockieren.</translation>
    </message>
    <message>
        <source>It makes two in %1, and then %2 can always win.</source>
        <translation>Damit ist %1 fast voll. Danach {2:kann|kannst} %2 sicher gewinnen.</translation>
    </message>
    <message>
        <source>It blocks %1, and then %2 can always win.</source>
        <translation>Das blockiert %1. Danach {2:kann|kannst} %2 sicher gewinnen.</translation>
    </message>
    <message>
        <source>It is the last cell, and the game ends in a draw.</source>
        <translation>Es ist das letzte Feld, und das Spiel endet unentschieden.</translation>
    </message>
    <message>
        <source>Every move here is safe: with no mistakes, the game is a draw.</source>
        <translation>Hier ist jeder Zug sicher. Ohne Fehler endet das Spiel unentschieden.</translation>
    </message>
    <message>
        <source>It blocks %1, where %2 would win next.</source>
        <translation>Das blockiert %1. Sonst {2:würde|würdest} %2 dort gleich gewinnen.</translation>
    </message>
    <message>
        <source>It takes the cell where %1 could make a fork, with two ways to win: %2 and %3.</source>
        <translation>Sonst {1:kann|kannst} %1 hier eine Zwickmühle bauen, mit zwei Wegen zum Sieg: %2 und %3.</translation>
    </message>
    <message>
        <source>It makes two in %1, so %2 must block at %3, with no time for a fork at %4.</source>
        <translation>Damit ist %1 fast voll. Also {2:muss|musst} %2 auf %3 blockieren und {2:hat|hast} keine Zeit für eine Zwickmühle auf %4.</translation>
    </message>
    <message>
        <source>It is the only safe move: after any other, %1 can always win.</source>
        <translation>Nur dieser Zug ist sicher. Nach jedem anderen {1:kann|kannst} %1 immer gewinnen.</translation>
    </message>
    <message>
        <source>It is safe, but a move like %1 would give %2 a sure win.</source>
        <translation>Dieser Zug ist sicher. Aber nach einem Zug wie %1 {2:kann|kannst} %2 immer gewinnen.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by filling %3: that is a fork, two ways to win.</source>
        <translation>Das blockiert %1. Aber %2 {2:kann|kannst} noch %3 voll machen und gewinnen. Das ist eine Zwickmühle: zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>But %1 can still win by playing %2 for a fork, two ways to win.</source>
        <translation>Trotzdem {1:kann|kannst} %1 gewinnen. Auf %2 entsteht eine Zwickmühle: zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win.</source>
        <translation>Das blockiert %1. Aber %2 {2:kann|kannst} trotzdem gewinnen. Auf %3 entsteht eine Zwickmühle: zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>%1 can play %2, to make two in %3.</source>
        <translation>%1 {1:kann|kannst} auf %2 setzen. Dann ist %3 fast voll.</translation>
    </message>
    <message>
        <source>%1 can play %2, with two ways to win: %3 and %4.</source>
        <translation>%1 {1:kann|kannst} auf %2 setzen und {1:hat|hast} dann zwei Wege zum Sieg: %3 und %4.</translation>
    </message>
    <message>
        <source>%1 can fill %3 at %2, and win.</source>
        <translation>%1 {1:kann|kannst} mit Feld %2 %3 voll machen und gewinnen.</translation>
    </message>
    <message>
        <source>%1 can block only one line, like at %2.</source>
        <translation>%1 {1:kann|kannst} nur eine Reihe blockieren, zum Beispiel auf %2.</translation>
    </message>
    <message>
        <source>%1 can try %2, but no move helps.</source>
        <translation>%1 {1:kann|kannst} es auf Feld %2 versuchen, aber kein Zug hilft mehr.</translation>
    </message>
    <message>
        <source>%1 must block %3 at %2.</source>
        <translation>%1 {1:muss|musst} %3 auf %2 blockieren.</translation>
    </message>
    <message>
        <source>%1 played %2, but had two in one line; win at %3.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt, {1:hatte|hattest} aber schon zwei in einer Reihe. Feld %3 hätte den Sieg gebracht.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt, aber %3 {3:hatte|hattest} zwei Wege zum Sieg: %4 und %5. Blockieren half nicht mehr.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two in one line; block at %4.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt, aber %3 {3:hatte|hattest} zwei in einer Reihe. Feld %4 hätte sie blockiert.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>Das Spiel war da schon verloren.</translation>
    </message>
    <message>
        <source>%1 played %2, which gives %3 a sure win.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt. Jetzt {3:kann|kannst} %3 sicher gewinnen.</translation>
    </message>
    <message>
        <source>%1 played %2, which lets %3 make a fork at %4.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt. Jetzt {3:kann|kannst} %3 auf %4 eine Zwickmühle bauen.</translation>
    </message>
    <message>
        <source>%1 played %2 and missed a win.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt und einen Sieg verpasst.</translation>
    </message>
    <message>
        <source>%1 played %2 and won, with three in a row.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt und mit drei in einer Reihe gewonnen.</translation>
    </message>
    <message>
        <source>%1 played %2 and made a fork, with two ways to win: %3 and %4.</source>
        <translation>%1 {1:hat|hast} auf %2 eine Zwickmühle gebaut, mit zwei Wegen zum Sieg: %3 und %4.</translation>
    </message>
    <message>
        <source>%1 played %2, and from here can always win.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt und {1:kann|kannst} jetzt sicher gewinnen.</translation>
    </message>
    <message>
        <source>%1 played %2, which is safe: with no mistakes, the game is a draw.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt. Das ist sicher: Ohne Fehler endet das Spiel unentschieden.</translation>
    </message>
    <message>
        <source>%1 played %2 and filled the board, so the game is a draw.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt. Das Spielfeld ist voll: unentschieden.</translation>
    </message>
    <message>
        <source>%1 played %2, but by now no move could save the game.</source>
        <translation>%1 {1:hat|hast} auf %2 gesetzt, aber das Spiel war nicht mehr zu retten.</translation>
    </message>
    <message>
        <source>Playing %1 can still win, but there is a faster way.</source>
        <translation>Auch mit Feld %1 kann man noch gewinnen, aber es geht schneller.</translation>
    </message>
    <message>
        <source>Playing %1 misses the win: %2 can answer at %3 and get a draw.</source>
        <translation>Mit Feld %1 ist der Sieg weg: %2 {2:kann|kannst} auf %3 setzen und ein Unentschieden schaffen.</translation>
    </message>
    <message>
        <source>After %1, %2 can always win. Playing %3 is safe.</source>
        <translation>Nach dem Zug auf %1 {2:kann|kannst} %2 immer gewinnen. Feld %3 ist sicher.</translation>
    </message>
    <message>
        <source>Playing %1 does not lose.</source>
        <translation>Mit Feld %1 verlierst du nicht.</translation>
    </message>
    <message>
        <source>Playing %1 is safe too, but the rule is easier to remember.</source>
        <translation>Feld %1 ist auch sicher. Aber die Regel kannst du dir leichter merken.</translation>
    </message>
    <message>
        <source>Win here!</source>
        <translation>Hier gewinnst du!</translation>
    </message>
    <message>
        <source>That makes three in a line.</source>
        <translation>Das sind drei in einer Reihe.</translation>
    </message>
    <message>
        <source>Go here to trick them!</source>
        <translation>Hier geht ein Trick!</translation>
    </message>
    <message>
        <source>Go here to set a trap.</source>
        <translation>Bau hier eine Falle.</translation>
    </message>
    <message>
        <source>Block here!</source>
        <translation>Blockiere hier!</translation>
    </message>
    <message>
        <source>It sets a trap, too.</source>
        <translation>Das ist auch eine Falle.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>Nur ein Zug ist übrig.</translation>
    </message>
    <message>
        <source>Any move is safe.</source>
        <translation>Jeder Zug ist sicher.</translation>
    </message>
    <message>
        <source>You could go here.</source>
        <translation>Du kannst hier setzen.</translation>
    </message>
    <message>
        <source>%1 has two in this line.</source>
        <translation>%1 {1:hat|hast} zwei in dieser Reihe.</translation>
    </message>
    <message>
        <source>Go here to stop a trap.</source>
        <translation>Stopp hier eine Falle.</translation>
    </message>
    <message>
        <source>%1 could trap you soon.</source>
        <translation>%1 {1:kann|kannst} bald eine Falle bauen.</translation>
    </message>
    <message>
        <source>Only this move is safe.</source>
        <translation>Nur dieser Zug ist sicher.</translation>
    </message>
    <message>
        <source>This move is safe.</source>
        <translation>Dieser Zug ist sicher.</translation>
    </message>
    <message>
        <source>Block one line here.</source>
        <translation>Blockiere hier eine Reihe.</translation>
    </message>
    <message>
        <source>%1 has two ways to win.</source>
        <translation>%1 {1:hat|hast} zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>Try here anyway.</source>
        <translation>Versuch es trotzdem hier.</translation>
    </message>
    <message>
        <source>%1 can still win.</source>
        <translation>%1 {1:kann|kannst} noch gewinnen.</translation>
    </message>
    <message>
        <source>This was the way to win.</source>
        <translation>Das war der Weg zum Sieg.</translation>
    </message>
    <message>
        <source>This move was safe.</source>
        <translation>Dieser Zug war sicher.</translation>
    </message>
    <message>
        <source>Almost! The win was here.</source>
        <translation>Fast! Hier war der Sieg.</translation>
    </message>
    <message>
        <source>%1 had two in this line.</source>
        <translation>%1 {1:hatte|hattest} zwei in dieser Reihe.</translation>
    </message>
    <message>
        <source>No block could help.</source>
        <translation>Blockieren half nicht mehr.</translation>
    </message>
    <message>
        <source>%1 had two ways to win.</source>
        <translation>%1 {1:hatte|hattest} zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>Almost! The block was here.</source>
        <translation>Fast! Blockiere hier.</translation>
    </message>
    <message>
        <source>Oops, a trap!</source>
        <translation>Hoppla, eine Falle!</translation>
    </message>
    <message>
        <source>%1 can always win from here.</source>
        <translation>%1 {1:kann|kannst} jetzt sicher gewinnen.</translation>
    </message>
    <message>
        <source>There was a way to win!</source>
        <translation>Da war ein Weg zum Sieg!</translation>
    </message>
    <message>
        <source>Three in a line!</source>
        <translation>Drei in einer Reihe!</translation>
    </message>
    <message>
        <source>A strong move!</source>
        <translation>Ein starker Zug!</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Spielfeld ist voll.</translation>
    </message>
    <message>
        <source>Nobody won.</source>
        <translation>Keiner hat gewonnen.</translation>
    </message>
    <message>
        <source>It was too late.</source>
        <translation>Es war zu spät.</translation>
    </message>
    <message>
        <source>No move could help.</source>
        <translation>Kein Zug half mehr.</translation>
    </message>
    <message>
        <source>Good, but you can win faster.</source>
        <translation>Gut, aber es geht schneller.</translation>
    </message>
    <message>
        <source>Almost! Go here.</source>
        <translation>Fast! Setz hier.</translation>
    </message>
    <message>
        <source>You get two ways to win.</source>
        <translation>So hast du zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>Two ways to win!</source>
        <translation>Zwei Wege zum Sieg!</translation>
    </message>
    <message>
        <source>That is called a fork.</source>
        <translation>Das nennt man Zwickmühle.</translation>
    </message>
    <message>
        <source>The dotted move was better.</source>
        <translation>Der gepunktete Zug war besser.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play tic-tac-toe.</source>
        <translation>Tic-Tac-Toe spielen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Language for this run: %1.</source>
        <translation>Sprache für diesen Start: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Play against: human, beginner, easy, medium, hard or perfect.</source>
        <translation>Gegner: human, beginner, easy, medium, hard oder perfect.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>side</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>The computer&apos;s pause in milliseconds, for this run.</source>
        <translation>Die Denkpause des Computers in Millisekunden, nur für diesen Start.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Make this run&apos;s random choices repeatable.</source>
        <translation>Macht den Zufall dieses Starts wiederholbar.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Mehr dazu mit --help.</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Expected: %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Möglich: %3.</translation>
    </message>
    <message>
        <source>Your mark against the computer: x or o.</source>
        <translation>Dein Zeichen gegen den Computer: x oder o.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot open a window. Start the game from a desktop. (%1)</source>
        <translation>Es lässt sich kein Fenster öffnen. Starte das Spiel von einem Desktop aus. (%1)</translation>
    </message>
</context>
<context>
    <name>Exploration</name>
    <message>
        <source>%1 has one mark too many.</source>
        <translation>%1 hat ein Zeichen zu viel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n marks too many.</source>
        <translation>
            <numerusform>%1 hat %n Zeichen zu viel.</numerusform>
            <numerusform>%1 hat %n Zeichen zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both have a line, but the game ends with the first.</source>
        <translation>Beide haben drei in einer Reihe. Aber das Spiel endet schon bei der ersten Reihe.</translation>
    </message>
    <message>
        <source>Play went on after %1 had won.</source>
        <translation>%1 hatte schon gewonnen, aber das Spiel ging weiter.</translation>
    </message>
</context>
<context>
    <name>ExploreScreen</name>
    <message>
        <source>Previous move</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Set up a board</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>O ist am Zug</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen Computer</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>„Rückgängig“ holt das Spielfeld zurück, das du aufgebaut hast.</translation>
    </message>
    <message>
        <source>Undo brings back what you explored last.</source>
        <translation>„Rückgängig“ holt zurück, was du zuletzt ausprobiert hast.</translation>
    </message>
    <message>
        <source>Play both sides. Each cell shows who can win.</source>
        <translation>Setze für X und O. Jedes Feld zeigt, wer gewinnen kann.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>There is no cell %1. Type a number from 1 to 9.</source>
        <translation>Es gibt kein Feld %1. Tippe eine Zahl von 1 bis 9.</translation>
    </message>
    <message>
        <source>%1 has already taken cell %2. Choose an empty cell.</source>
        <translation>Auf Feld %2 steht schon ein %1. Wähle ein freies Feld.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Dieses Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>Warte, bis der Computer gesetzt hat.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>Diese Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>A newer version of the game wrote %1</source>
        <translation>Eine neuere Version des Spiels hat diese Datei geschrieben: %1</translation>
    </message>
    <message>
        <source>This is the game&apos;s own file: %1</source>
        <translation>Das ist die eigene Datei des Spiels: %1</translation>
    </message>
    <message>
        <source>This file is over the size limit: %1</source>
        <translation>Diese Datei ist zu groß: %1</translation>
    </message>
    <message>
        <source>This link leads nowhere: %1</source>
        <translation>Diese Verknüpfung führt ins Leere: %1</translation>
    </message>
    <message>
        <source>It may not write in the folder %1</source>
        <translation>Es darf nicht in diesen Ordner schreiben: %1</translation>
    </message>
    <message>
        <source>The disk may be full at %1</source>
        <translation>Vielleicht ist der Datenträger voll: %1</translation>
    </message>
    <message>
        <source>It cannot replace this lock file, so please delete it: %1</source>
        <translation>Diese Sperrdatei lässt sich nicht ersetzen. Bitte lösche sie: %1</translation>
    </message>
    <message>
        <source>This is not a regular file, so it cannot be read: %1</source>
        <translation>Das ist keine gewöhnliche Datei und lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>This should be a folder, but is not: %1</source>
        <translation>Das müsste ein Ordner sein, ist aber keiner: %1</translation>
    </message>
    <message>
        <source>This file is read-only: %1</source>
        <translation>Diese Datei ist schreibgeschützt: %1</translation>
    </message>
    <message>
        <source>The system says “%2” about %1</source>
        <translation>Das System meldet „%2“ zu %1</translation>
    </message>
    <message>
        <source>Another window is holding %1</source>
        <translation>Ein anderes Fenster belegt %1</translation>
    </message>
    <message>
        <source>%1 should be a section in { }, not “%2”.</source>
        <translation>%1 muss ein Abschnitt in { } sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has an illegal move, “%2”.</source>
        <translation>%1 enthält einen unerlaubten Zug: „%2“.</translation>
    </message>
    <message>
        <source>%1 has an impossible task, “%2”.</source>
        <translation>%1 enthält eine unmögliche Aufgabe: „%2“.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a known part, or is there twice.</source>
        <translation>In %1 ist „%2“ unbekannt oder doppelt.</translation>
    </message>
    <message>
        <source>%1 should be a list in [ ], not “%2”.</source>
        <translation>%1 muss eine Liste in [ ] sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 hat zu viele Einträge.</translation>
    </message>
    <message>
        <source>%1 should be a whole number from 0 to %3, not “%2”.</source>
        <translation>%1 sollte eine ganze Zahl von 0 bis %3 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 has lost a letter, “%2”, as the file is not saved as UTF-8.</source>
        <translation>In %1 fehlt ein Buchstabe, „%2“, weil die Datei nicht als UTF-8 gespeichert ist.</translation>
    </message>
    <message>
        <source>%1 should be a name of at most %3 letters, not “%2”.</source>
        <translation>%1 muss ein Name mit höchstens %3 Buchstaben sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 should be one of %3, not “%2”.</source>
        <translation>%1 darf nicht „%2“ sein. Möglich: %3.</translation>
    </message>
    <message>
        <source>%1 has the same names twice.</source>
        <translation>In %1 stehen dieselben Namen zweimal.</translation>
    </message>
    <message>
        <source>%1 has a game that is not finished.</source>
        <translation>%1 enthält ein Spiel, das nicht zu Ende ist.</translation>
    </message>
    <message>
        <source>It is over the size limit of %1 bytes.</source>
        <translation>Sie ist größer als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>The record on line %1 is lost.</source>
        <translation>Der Eintrag in Zeile %1 ist verloren.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a whole, finished game.</source>
        <translation>In %1 ist „%2“ kein vollständiges, beendetes Spiel.</translation>
    </message>
    <message>
        <source>%1 is not a known kind of record.</source>
        <translation>%1 ist keine bekannte Art von Eintrag.</translation>
    </message>
    <message>
        <source>It stops being JSON at line %1.</source>
        <translation>Ab Zeile %1 ist sie kein gültiges JSON.</translation>
    </message>
    <message>
        <source>It does not hold Tic-Tac-Toe games.</source>
        <translation>Sie enthält keine Tic-Tac-Toe-Spiele.</translation>
    </message>
    <message>
        <source>%1 should be a guest&apos;s id, not “%2”.</source>
        <translation>%1 sollte die Kennung eines Gasts sein, nicht „%2“.</translation>
    </message>
</context>
<context>
    <name>FileErrors</name>
    <message>
        <source>More is wrong in: %1.</source>
        <translation>Weitere Fehler in: %1.</translation>
    </message>
</context>
<context>
    <name>FinalTestScreen</name>
    <message>
        <source>Final test</source>
        <translation>Abschlusstest</translation>
    </message>
    <message>
        <source>Play whole games with no help, as X and then as O. You don&apos;t have to win: a draw is fine.</source>
        <translation>Spiel ganze Spiele ohne Hilfe, erst als X, dann als O. Du musst nicht gewinnen: Ein Unentschieden reicht.</translation>
    </message>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Drück die Eingabetaste, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Not quite: your games as %1 begin again</source>
        <translation>Nicht ganz: Dein Test als %1 beginnt neu</translation>
    </message>
    <message>
        <source>You have passed as %1.</source>
        <translation>Als %1 hast du bestanden.</translation>
    </message>
    <message>
        <source>Your medal</source>
        <translation>Deine Medaille</translation>
    </message>
    <message>
        <source>Traps left: %1</source>
        <translation>Fallen übrig: %1</translation>
    </message>
    <message>
        <source>Get past my traps!</source>
        <translation>Komm an meinen Fallen vorbei!</translation>
    </message>
    <message>
        <source>A win or a draw is fine.</source>
        <translation>Sieg oder Unentschieden: Beides ist gut.</translation>
    </message>
    <message>
        <source>Your games as %1 begin again.</source>
        <translation>Deine Spiele als %1 fangen neu an.</translation>
    </message>
    <message>
        <source>Yes, that is the move!</source>
        <translation>Ja, das ist der Zug!</translation>
    </message>
    <message>
        <source>You didn&apos;t lose!</source>
        <translation>Nicht verloren!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stay safe!</source>
        <translation>Pass gut auf!</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>After a refusal, and after each turn, it goes back to the top.</source>
        <translation>Nach jedem Zug geht es wieder oben los, auch wenn er nicht erlaubt war.</translation>
    </message>
    <message>
        <source>Refused: not a number</source>
        <translation>Abgelehnt: keine Zahl</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>Wait for a move</source>
        <translation>Auf einen Zug warten</translation>
    </message>
    <message>
        <source>Is the move allowed?</source>
        <translation>Ist der Zug erlaubt?</translation>
    </message>
    <message>
        <source>Put the mark down</source>
        <translation>Das Zeichen setzen</translation>
    </message>
    <message>
        <source>Is one of the eight lines complete?</source>
        <translation>Ist eine der acht Reihen komplett?</translation>
    </message>
    <message>
        <source>Is the board full?</source>
        <translation>Ist das Spielfeld voll?</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>Die andere Seite ist am Zug</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>That mark wins</source>
        <translation>Dieses Zeichen gewinnt</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Refused: no such cell</source>
        <translation>Abgelehnt: kein Feld</translation>
    </message>
    <message>
        <source>Refused: cell taken</source>
        <translation>Abgelehnt: Feld besetzt</translation>
    </message>
    <message>
        <source>Refused: game over</source>
        <translation>Abgelehnt: Spiel vorbei</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>Er wird abgelehnt</translation>
    </message>
    <message>
        <source>1 2 3 4 5 6 7 8</source>
        <extracomment>Each of these takes the place of the %1 in &quot;Line %1 of 8.&quot; Keep one space between them.</extracomment>
        <translation>1 2 3 4 5 6 7 8</translation>
    </message>
    <message>
        <source>Line %1 of 8.</source>
        <translation>Reihe %1 von 8.</translation>
    </message>
    <message>
        <source>The list of moves is empty.</source>
        <translation>Die Liste der Züge ist leer.</translation>
    </message>
    <message>
        <source>The list of moves: %1.</source>
        <translation>Die Liste der Züge: %1.</translation>
    </message>
    <message>
        <source>Its length is %1.</source>
        <translation>Ihre Länge ist %1.</translation>
    </message>
    <message>
        <source>The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, which makes %3.</source>
        <translation>Die Reihenfolge der Züge ist unbekannt, also werden die Zeichen gezählt. X hat %1 und O hat %2, zusammen %3.</translation>
    </message>
    <message>
        <source>The game is over, so it is nobody&apos;s turn.</source>
        <translation>Das Spiel ist vorbei, also ist niemand am Zug.</translation>
    </message>
    <message>
        <source>That is even and %1 started, so it is %2&apos;s turn.</source>
        <translation>Die Zahl ist gerade, und %1 hat begonnen, also ist %2 am Zug.</translation>
    </message>
    <message>
        <source>That is odd and %1 started, so it is %2&apos;s turn.</source>
        <translation>Die Zahl ist ungerade, und %1 hat begonnen, also ist %2 am Zug.</translation>
    </message>
    <message>
        <source>The last move again. The game is not over, %1 is from 1 to 9, and that cell is empty, so the move is allowed.</source>
        <translation>Noch einmal der letzte Zug. Das Spiel läuft, %1 liegt zwischen 1 und 9, und das Feld ist leer, also ist der Zug erlaubt.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, so that mark goes into cell %2. Only now does the count of moves go up.</source>
        <translation>%1 ist am Zug, also kommt dieses Zeichen in Feld %2. Erst jetzt steigt die Zahl der Züge.</translation>
    </message>
    <message>
        <source>Cells %1 all hold %2, so this line is a win.</source>
        <translation>Die Felder %1 enthalten alle %2, also ist diese Reihe ein Sieg.</translation>
    </message>
    <message>
        <source>Cells %1 are all the same, but they are empty and belong to nobody, so this line is no win.</source>
        <translation>Die Felder %1 sind zwar gleich, aber frei und gehören niemandem, also ist diese Reihe kein Sieg.</translation>
    </message>
    <message>
        <source>Cells %1 are not all the same (%2), so this line is no win.</source>
        <translation>Die Felder %1 sind nicht alle gleich (%2), also ist diese Reihe kein Sieg.</translation>
    </message>
    <message>
        <source>A move needs an empty cell, in a game that is not over. The list and the turn stay as they were, and the program waits again.</source>
        <translation>Ein Zug braucht ein leeres Feld in einem laufenden Spiel. Die Liste bleibt gleich, dieselbe Seite bleibt dran, und das Programm wartet wieder.</translation>
    </message>
    <message>
        <source>The ninth move completes a line and fills the board. The lines are checked first, so %1 wins. Asking “Is the board full?” first would call this a draw.</source>
        <translation>Der neunte Zug macht eine Reihe komplett und füllt das Spielfeld. Die Reihen werden zuerst geprüft, also gewinnt %1. Mit der Frage „Ist das Spielfeld voll?“ zuerst wäre es ein Unentschieden.</translation>
    </message>
    <message>
        <source>A line is complete. So %1 wins, and the game ends.</source>
        <translation>Eine Reihe ist komplett. Also gewinnt %1, und das Spiel endet.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is full, so it is a draw.</source>
        <translation>Keine Reihe ist komplett, und das Spielfeld ist voll, also ist es unentschieden.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is not full, so the game goes on.</source>
        <translation>Keine Reihe ist komplett, und das Spielfeld ist nicht voll, also geht das Spiel weiter.</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so this line is no win.</source>
        <translation>Feld %1 ist frei, also ist diese Reihe kein Sieg.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>empty</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>oben Mitte</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>Mitte links</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>Mitte rechts</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>unten Mitte</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>obere Reihe</translation>
    </message>
    <message>
        <source>middle row</source>
        <translation>mittlere Reihe</translation>
    </message>
    <message>
        <source>bottom row</source>
        <translation>untere Reihe</translation>
    </message>
    <message>
        <source>left column</source>
        <translation>linke Spalte</translation>
    </message>
    <message>
        <source>middle column</source>
        <translation>mittlere Spalte</translation>
    </message>
    <message>
        <source>right column</source>
        <translation>rechte Spalte</translation>
    </message>
    <message>
        <source>downhill line</source>
        <translation>Bergab-Reihe</translation>
    </message>
    <message>
        <source>uphill line</source>
        <translation>Bergauf-Reihe</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>die obere Reihe</translation>
    </message>
    <message>
        <source>the middle row</source>
        <translation>die mittlere Reihe</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>die untere Reihe</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>die linke Spalte</translation>
    </message>
    <message>
        <source>the middle column</source>
        <translation>die mittlere Spalte</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>die rechte Spalte</translation>
    </message>
    <message>
        <source>the downhill line</source>
        <translation>die Bergab-Reihe</translation>
    </message>
    <message>
        <source>the uphill line</source>
        <translation>die Bergauf-Reihe</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>It tries to let you win.</source>
        <translation>Lässt dich gern gewinnen.</translation>
    </message>
    <message>
        <source>It takes a win when it sees one.</source>
        <translation>Gewinnt, wenn es gerade geht.</translation>
    </message>
    <message>
        <source>It takes a win, and blocks yours.</source>
        <translation>Gewinnt, wenn es geht, und blockiert dich.</translation>
    </message>
    <message>
        <source>It never loses.</source>
        <translation>Verliert nie.</translation>
    </message>
    <message>
        <source>Play as X</source>
        <translation>Du bist X</translation>
    </message>
    <message>
        <source>Play as O</source>
        <translation>Du bist O</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>Spieler %1 ist dran</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>Spieler %1 gewinnt!</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An opponent&apos;s name and its level: &quot;Fox (Medium)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>acts</comment>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>acts</comment>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>acts</comment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>acts</comment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>acts</comment>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>It starts well, and looks for two ways to win.</source>
        <translation>Fängt gut an und sucht zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>&amp;Abwechselnd anfangen</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play the cell with that number</source>
        <translation>Auf das Feld mit dieser Nummer setzen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Über das Spielfeld wandern</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Play the outlined cell</source>
        <translation>Auf das Feld mit dem Rahmen setzen</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Im Rückblick vor- und zurückgehen</translation>
    </message>
    <message>
        <source>A question mark means a bad move.</source>
        <translation>Ein Fragezeichen heißt: schlechter Zug.</translation>
    </message>
    <message>
        <source>The numbers in circles show the order of the moves.</source>
        <translation>Die Zahlen im Kreis zeigen die Reihenfolge der Züge.</translation>
    </message>
    <message>
        <source>A grey mark with a bar is a move that will not happen.</source>
        <translation>Ein graues Zeichen mit Balken ist ein Zug, der nicht gespielt wird.</translation>
    </message>
    <message>
        <source>X goes first. Take turns to mark an empty cell. The first to get three in a row, across, down or diagonally, wins. If the board fills up and nobody has three in a row, it is a draw.</source>
        <translation>X fängt an. Ihr setzt abwechselnd euer Zeichen auf ein freies Feld. Wer zuerst drei in einer Reihe hat, gewinnt: quer, von oben nach unten oder schräg. Ist das Spielfeld voll und keiner hat drei in einer Reihe? Dann ist es unentschieden.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>The coach&apos;s signs</source>
        <translation>Die Zeichen des Trainers</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>So verlierst du nie</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>Über Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;The classic game of three in a row.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. It uses Qt under the GNU LGPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;Der Klassiker: drei in einer Reihe.&lt;/p&gt;&lt;p&gt;Freie Software unter der MIT-Lizenz. Sie nutzt Qt unter der GNU LGPL, Version 3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Opponents and stars</source>
        <translation>Gegner und Sterne</translation>
    </message>
    <message>
        <source>In a review, a question mark shows a mistake. A clock means that you could have won sooner.</source>
        <translation>Im Rückblick siehst du alle Züge. Ein Fragezeichen zeigt einen Fehler. Eine Uhr heißt: Der Sieg ging auch schneller.</translation>
    </message>
    <message>
        <source>A dotted mark is a move that nobody has made yet. A tick means a good move.</source>
        <translation>Ein gepunktetes Zeichen ist ein Zug, den noch keiner gemacht hat. Ein Haken heißt: guter Zug.</translation>
    </message>
    <message>
        <source>A pale band shows the line that matters.</source>
        <translation>Ein heller Streifen zeigt die Reihe, um die es geht.</translation>
    </message>
    <message>
        <source>Pick a face at the top of the window to play the computer. Beat an opponent to earn its star. Nobody can beat Robot, so a draw earns its star.</source>
        <translation>Wähle oben im Fenster ein Gesicht. Dann spielst du gegen den Computer. Für den ersten Sieg gegen einen Gegner bekommst du seinen Stern. Gegen Roboter kann keiner gewinnen. Da reicht ein Unentschieden.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
</context>
<context>
    <name>HowItWorksScreen</name>
    <message>
        <source>How It Works</source>
        <translation>So funktioniert es</translation>
    </message>
    <message>
        <source>Show a win on move 9</source>
        <translation>Beispiel: 9. Zug</translation>
    </message>
    <message>
        <source>1. What the program remembers: the list of moves</source>
        <translation>1. Was es sich merkt: die Liste der Züge</translation>
    </message>
    <message>
        <source>In your own program, a move counter does the same job: round % 2.</source>
        <translation>Ein Programm mit einem Rundenzähler ab 0 macht dasselbe mit round % 2.</translation>
    </message>
    <message>
        <source>2. What it does with each move, in this order</source>
        <translation>2. Was es mit jedem Zug macht, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>3. The eight lines that it checks</source>
        <translation>3. Die acht Reihen, die es prüft</translation>
    </message>
    <message>
        <source>Complete: all three equal, and not empty.</source>
        <translation>Komplett: alle drei gleich und nicht frei.</translation>
    </message>
    <message>
        <source>The real code</source>
        <translation>Der echte Code</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>O ist am Zug</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The loop goes on, since one move can complete two.</source>
        <translation>Die Schleife läuft weiter, denn ein Zug kann zwei Reihen komplett machen.</translation>
    </message>
    <message>
        <source>Play for both X and O, or paste a board of your own. Step goes through the code.</source>
        <translation>Setze für X und O, oder füge ein eigenes Spielfeld ein. „Schritt“ geht durch den Code.</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>So kann kein Spiel aussehen</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>No line is complete. The board has %1 of 9 marks.</source>
        <translation>Keine Reihe ist komplett. Auf dem Spielfeld stehen %1 von 9 Zeichen.</translation>
    </message>
    <message>
        <source>The list and the turn stay as they were, and the program waits again.</source>
        <translation>Die Liste bleibt gleich, dieselbe Seite bleibt dran, und das Programm wartet wieder.</translation>
    </message>
</context>
<context>
    <name>LessonListScreen</name>
    <message>
        <source>Say whose lessons these are</source>
        <translation>Sag, wer den Kurs macht</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Von vorn…</translation>
    </message>
    <message>
        <source>%1&apos;s lessons</source>
        <translation>Kurs für %1</translation>
    </message>
    <message>
        <source>The guest&apos;s lessons</source>
        <translation>Kurs für den Gast</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>Gewinnen lernen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Start the Course Again</source>
        <translation>Den Kurs neu anfangen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Wechseln…</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Name…</translation>
    </message>
    <message numerus="yes">
        <source>%n to redo</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>Nie verlieren</translation>
    </message>
    <message>
        <source>There are no mistakes of yours to fix.</source>
        <translation>Es gibt keine Fehler von dir zum Üben.</translation>
    </message>
    <message>
        <source>You passed them all!</source>
        <translation>Alles geschafft!</translation>
    </message>
    <message>
        <source>Learn five rules!</source>
        <translation>Lerne fünf Regeln!</translation>
    </message>
    <message>
        <source>Then nobody can beat you.</source>
        <translation>Dann kann dich keiner besiegen.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Drück die Eingabetaste, um weiterzumachen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n to go</source>
        <translation>
            <numerusform>%1: noch %n</numerusform>
            <numerusform>%1: noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Press Enter to try again.</source>
        <translation>Drück die Eingabetaste und versuch es noch mal.</translation>
    </message>
    <message>
        <source>You are %1. Type the number of a ticked cell: %2.</source>
        <translation>Du bist %1. Tippe die Zahl von einem Feld mit Haken: %2.</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>Guter Zug!</translation>
    </message>
    <message>
        <source>You can try this one again later.</source>
        <translation>Das kannst du später noch mal versuchen.</translation>
    </message>
    <message>
        <source>Now try it on your own.</source>
        <translation>Versuch es jetzt allein.</translation>
    </message>
    <message>
        <source>Now win!</source>
        <translation>Gewinne jetzt!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play a dotted mark.</source>
        <translation>Setz auf ein gepunktetes Zeichen.</translation>
    </message>
    <message>
        <source>You did not lose!</source>
        <translation>Nicht verloren!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Weiter so!</translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>Bis jetzt gut!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Win</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>You are %1. Find the win.</source>
        <translation>Du bist %1. Wo gewinnst du?</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockieren</translation>
    </message>
    <message>
        <source>You are %1. Find the block.</source>
        <translation>Du bist %1. Wo musst du blockieren?</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Randfeld</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>Abschlusstest</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Zwickmühle</translation>
    </message>
    <message>
        <source>You are %1. Make a fork, two ways to win at once, and then win.</source>
        <translation>Du bist %1. Bau eine Zwickmühle, also zwei Wege zum Sieg, und gewinne dann.</translation>
    </message>
    <message>
        <source>A fork is two ways to win at once.</source>
        <translation>Eine Zwickmühle: zwei Wege zum Sieg auf einmal.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Keine Zwickmühle</translation>
    </message>
    <message>
        <source>You are %1. Don&apos;t let the computer make a fork, two ways to win at once.</source>
        <translation>Du bist %1. Der Computer darf keine Zwickmühle bauen, also keine zwei Wege zum Sieg haben.</translation>
    </message>
    <message>
        <source>Look for the cell where they could make a fork.</source>
        <translation>Such das Feld, auf dem der Gegner eine Zwickmühle bauen kann.</translation>
    </message>
    <message>
        <source>Win in three</source>
        <translation>Sieg in 3 Zügen</translation>
    </message>
    <message>
        <source>You are %1. Win in three moves, whatever the computer does.</source>
        <translation>Du bist %1. Gewinne in drei Zügen, egal was der Computer tut.</translation>
    </message>
    <message>
        <source>First make them block, then make a fork, and then win.</source>
        <translation>Lass den Gegner erst blockieren. Bau dann eine Zwickmühle und gewinne.</translation>
    </message>
    <message>
        <source>You are %1. Get through the whole game without losing.</source>
        <translation>Du bist %1. Spiel bis zum Ende, ohne zu verlieren.</translation>
    </message>
    <message>
        <source>You are %1. This is a trap: some moves here lose. Play one that does not.</source>
        <translation>Du bist %1. Das ist eine Falle: Mit manchen Zügen verlierst du. Finde einen sicheren Zug.</translation>
    </message>
    <message>
        <source>You are %1. You went wrong here in one of your games. Find a better move.</source>
        <translation>Du bist %1. Hier hast du in einem Spiel einen Fehler gemacht. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>At every move, start from rule 1, and follow the first rule that fits. If none fits, take any empty cell. A line is a row, a column or a diagonal.</source>
        <translation>Fang bei jedem Zug bei Regel 1 an und befolge die erste Regel, die passt. Passt keine, nimm irgendein freies Feld. Eine Reihe ist waagerecht, senkrecht oder schräg.</translation>
    </message>
    <message>
        <source>If you have two marks in one line and its third cell is empty, take it and win.</source>
        <translation>Hast du zwei Zeichen in einer Reihe und ihr drittes Feld ist frei, nimm es und gewinne.</translation>
    </message>
    <message>
        <source>If they have two marks in one line and its third cell is empty, take it to block.</source>
        <translation>Hat der Gegner zwei Zeichen in einer Reihe und ihr drittes Feld ist frei, nimm es und blockiere.</translation>
    </message>
    <message>
        <source>If the centre is empty, take it.</source>
        <translation>Ist die Mitte frei, nimm sie.</translation>
    </message>
    <message>
        <source>If you have the centre and they have two diagonally opposite corners, take a side: the middle cell of an edge.</source>
        <translation>Hast du die Mitte und der Gegner zwei schräg gegenüberliegende Ecken, nimm ein Randfeld, also keine Ecke.</translation>
    </message>
    <message>
        <source>Take an empty corner that touches one of their marks; if none does, take any empty corner.</source>
        <translation>Nimm eine freie Ecke, die ein Zeichen des Gegners berührt; nur wenn es keine gibt, eine andere freie Ecke.</translation>
    </message>
    <message>
        <source>You are %1. Use the five rules.</source>
        <translation>Du bist %1. Nutze die fünf Regeln.</translation>
    </message>
    <message>
        <source>Use the rule!</source>
        <translation>Nutze die Regel!</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>Kannst du gewinnen?</translation>
    </message>
    <message>
        <source>Can you block?</source>
        <translation>Kannst du blockieren?</translation>
    </message>
    <message>
        <source>Can you make a fork?</source>
        <translation>Bau eine Zwickmühle!</translation>
    </message>
    <message>
        <source>Get two ways to win.</source>
        <translation>Finde zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>Can you stop a fork?</source>
        <translation>Stopp die Zwickmühle!</translation>
    </message>
    <message>
        <source>Don&apos;t let them get two ways to win.</source>
        <translation>Lass dem Gegner keine zwei Wege zum Sieg.</translation>
    </message>
    <message>
        <source>Win in three moves!</source>
        <translation>Gewinne in drei Zügen!</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>Gut anfangen</translation>
    </message>
    <message>
        <source>Don&apos;t lose this game!</source>
        <translation>Verlier dieses Spiel nicht!</translation>
    </message>
    <message>
        <source>45 traps</source>
        <translation>45 Fallen</translation>
    </message>
    <message>
        <source>Watch out, a trap!</source>
        <translation>Achtung, Falle!</translation>
    </message>
    <message>
        <source>Find a safe move.</source>
        <translation>Finde einen sicheren Zug.</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Find a better move!</source>
        <translation>Finde einen besseren Zug!</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Das ist aus einem Spiel von dir.</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Regel %1: %2</translation>
    </message>
    <message>
        <source>Two in a line? Win!</source>
        <translation>Du hast zwei? Gewinne!</translation>
    </message>
    <message>
        <source>Play the dotted mark.</source>
        <translation>Setz auf das gepunktete Zeichen.</translation>
    </message>
    <message>
        <source>They have two? Block!</source>
        <translation>Gegner hat zwei? Blockiere!</translation>
    </message>
    <message>
        <source>Take the centre!</source>
        <translation>Nimm die Mitte!</translation>
    </message>
    <message>
        <source>But win or block first.</source>
        <translation>Aber erst gewinnen oder blockieren.</translation>
    </message>
    <message>
        <source>Take a side!</source>
        <translation>Nimm ein Randfeld!</translation>
    </message>
    <message>
        <source>If you are between their corners.</source>
        <translation>Wenn du zwischen den Ecken des Gegners stehst.</translation>
    </message>
    <message>
        <source>Take a corner!</source>
        <translation>Nimm eine Ecke!</translation>
    </message>
    <message>
        <source>Next to them, if you can.</source>
        <translation>Neben dem Gegner, wenn es geht.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>&amp;Gegner</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Ask the coach for a move, and why; again for the next step</source>
        <translation>Frag den Trainer nach einem Zug und warum; noch einmal für den nächsten Schritt</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>&amp;Rückblick auf das Spiel</translation>
    </message>
    <message>
        <source>Review a finished game</source>
        <translation>Ein fertiges Spiel noch einmal anschauen</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Den Kurs machen</translation>
    </message>
    <message>
        <source>&amp;Final Test</source>
        <translation>&amp;Abschlusstest</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>&amp;Abwechselnd anfangen</translation>
    </message>
    <message>
        <source>Name for &amp;X…</source>
        <translation>Name für &amp;X…</translation>
    </message>
    <message>
        <source>&amp;Name for O…</source>
        <translation>Name für &amp;O…</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>Spielfeld &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the board, as a picture and as text</source>
        <translation>Das Spielfeld als Bild und als Text kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a Board or Game</source>
        <translation>Spielfeld oder Spiel &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste a board or a list of moves</source>
        <translation>Ein Spielfeld oder eine Zugliste einfügen</translation>
    </message>
    <message>
        <source>&amp;Past Games</source>
        <translation>&amp;Frühere Spiele</translation>
    </message>
    <message>
        <source>Choose a past game to review</source>
        <translation>Ein früheres Spiel für den Rückblick wählen</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>A&amp;usprobieren</translation>
    </message>
    <message>
        <source>Try out moves from this board</source>
        <translation>Von hier aus Züge ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Back to Game</source>
        <translation>&amp;Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>Zum Spiel zurückkehren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Einen Zug zurücknehmen</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>Zurückholen, was „Rückgängig“ weggenommen hat</translation>
    </message>
    <message>
        <source>&amp;One Step Back</source>
        <translation>&amp;Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Go back to where you just were</source>
        <translation>Dorthin zurück, wo du eben warst</translation>
    </message>
    <message>
        <source>Reset S&amp;core…</source>
        <translation>&amp;Punkte löschen…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Ein neues Spiel anfangen</translation>
    </message>
    <message>
        <source>&amp;Speak the Board</source>
        <translation>Spielfeld &amp;vorlesen</translation>
    </message>
    <message>
        <source>Put the board and the score into words</source>
        <translation>Spielfeld und Punkte in Worten sagen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Den ganzen Bildschirm nutzen</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>Über &amp;Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Your unfinished game is back.</source>
        <translation>Dein angefangenes Spiel ist wieder da.</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Spielerliste</translation>
    </message>
    <message>
        <source>See, choose and rename the players</source>
        <translation>Die Spieler ansehen, auswählen und umbenennen</translation>
    </message>
    <message>
        <source>To play, type a cell&apos;s number, from 1 to 9, or use the arrow keys and Enter. %1 reads the board, %2 opens the lessons, and %3 is help.</source>
        <translation>Tippe zum Spielen die Nummer eines Feldes, von 1 bis 9, oder nimm die Pfeiltasten und die Eingabetaste. %1 liest das Spielfeld vor, %2 öffnet den Kurs, und %3 ist die Hilfe.</translation>
    </message>
    <message>
        <source>How It &amp;Works</source>
        <translation>So &amp;funktioniert es</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Zeichen</translation>
    </message>
    <message>
        <source>&amp;Names and Score</source>
        <translation>Namen und &amp;Punkte</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>Spiel&amp;feld</translation>
    </message>
    <message>
        <source>To play the computer, Tab to the row of opponents.</source>
        <translation>Um gegen den Computer zu spielen, geh mit Tab zur Reihe der Gegner.</translation>
    </message>
</context>
<context>
    <name>MedalScreen</name>
    <message>
        <source>Medal</source>
        <translation>Medaille</translation>
    </message>
    <message>
        <source>Medal for %1</source>
        <translation>Medaille für %1</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>You passed the final test!</source>
        <translation>Du hast den Abschlusstest bestanden!</translation>
    </message>
    <message>
        <source>Use the first rule you can</source>
        <translation>Nimm die erste Regel, die passt</translation>
    </message>
    <message>
        <source>Play Robot</source>
        <translation>Gegen Roboter</translation>
    </message>
    <message>
        <source>Copy My Medal</source>
        <translation>Medaille kopieren</translation>
    </message>
    <message>
        <source>Save My Medal to Print…</source>
        <translation>Medaille zum Drucken speichern…</translation>
    </message>
    <message>
        <source>Take the Test Again</source>
        <translation>Test noch mal machen</translation>
    </message>
    <message>
        <source>You can&apos;t be beaten!</source>
        <translation>Keiner besiegt dich!</translation>
    </message>
    <message>
        <source>%1 can&apos;t be beaten!</source>
        <translation>Keiner besiegt %1!</translation>
    </message>
    <message>
        <source>Play like that, and you will never lose.</source>
        <translation>Spiel so weiter, dann verlierst du nie.</translation>
    </message>
    <message>
        <source>Save My Medal</source>
        <translation>Medaille speichern</translation>
    </message>
    <message>
        <source>Your medal is ready to print: %1</source>
        <translation>Du kannst deine Medaille jetzt drucken: %1</translation>
    </message>
    <message>
        <source>Your medal cannot be saved as %1: %2</source>
        <translation>Deine Medaille lässt sich nicht als %1 speichern: %2</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Click a rule to read it.</source>
        <translation>Klick auf eine Regel, um sie zu lesen.</translation>
    </message>
</context>
<context>
    <name>NameEdit</name>
    <message>
        <source>Names used before</source>
        <translation>Frühere Namen</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>Alle Spieler…</translation>
    </message>
    <message>
        <source>New player: %1</source>
        <translation>Neuer Spieler: %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>New game.</source>
        <translation>Neues Spiel.</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Letzter Zug: %1</translation>
    </message>
    <message>
        <source>%1 took %2, %3.</source>
        <extracomment>Who acts, a cell&apos;s number and its place: &quot;X took 5, centre.&quot;</extracomment>
        <translation>%1 hat auf %2 gesetzt, %3.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The text is longer than %1 KiB.</source>
        <translation>Der Text ist länger als %1 KiB.</translation>
    </message>
    <message>
        <source>The clipboard gave no text.</source>
        <translation>Die Zwischenablage hat keinen Text geliefert.</translation>
    </message>
    <message>
        <source>A pair of numbers may be a row and a column, or two moves.</source>
        <translation>Ein Zahlenpaar kann Zeile und Spalte sein oder zwei Züge.</translation>
    </message>
    <message>
        <source>These numbers may count the cells from 0 or from 1. If it is from 1, leave out the brackets.</source>
        <translation>Diese Zahlen können die Felder ab 0 oder ab 1 zählen. Wenn ab 1, lass die Klammern weg.</translation>
    </message>
    <message>
        <source>These numbers may all be cells, or some may count the moves.</source>
        <translation>Diese Zahlen können alle Felder sein, oder einige zählen nur die Züge.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>Es gibt kein Feld %1.</translation>
    </message>
    <message>
        <source>Cell %1 is played after the game is over.</source>
        <translation>Auf Feld %1 wird gesetzt, obwohl das Spiel schon zu Ende ist.</translation>
    </message>
    <message>
        <source>Cell %1 is played twice.</source>
        <translation>Auf Feld %1 wird zweimal gesetzt.</translation>
    </message>
    <message>
        <source>There is no board in it, and no list of moves.</source>
        <translation>Darin steht kein Spielfeld und keine Zugliste.</translation>
    </message>
    <message>
        <source>There were several boards. This is the last.</source>
        <translation>Es waren mehrere Spielfelder. Das hier ist das letzte.</translation>
    </message>
    <message>
        <source>The moves do not lead to the board that comes with them.</source>
        <translation>Die Züge passen nicht zu dem Spielfeld, das dabeisteht.</translation>
    </message>
    <message>
        <source>“%1” is not part of a board or of a list of moves.</source>
        <translation>„%1“ gehört weder zu einem Spielfeld noch zu einer Zugliste.</translation>
    </message>
    <message>
        <source>A board has nine cells, not %1.</source>
        <translation>Ein Spielfeld hat neun Felder, nicht %1.</translation>
    </message>
    <message>
        <source>A board has three rows, not %1.</source>
        <translation>Ein Spielfeld hat drei Reihen, nicht %1.</translation>
    </message>
    <message>
        <source>A zero here may be an O or an empty cell.</source>
        <translation>Eine Null kann hier ein O oder ein freies Feld sein.</translation>
    </message>
    <message>
        <source>The digit %1 is not in its own cell.</source>
        <translation>Die Ziffer %1 steht nicht in ihrem eigenen Feld.</translation>
    </message>
    <message>
        <source>These numbers do not say which is X, O or an empty cell.</source>
        <translation>Diese Zahlen sagen nicht, was X, O oder ein freies Feld ist.</translation>
    </message>
    <message>
        <source>These look like rows and columns. Give each move as one number, from 1 to 9.</source>
        <translation>Das sieht nach Zeilen und Spalten aus. Gib jeden Zug als eine Zahl von 1 bis 9 an.</translation>
    </message>
    <message>
        <source>Spaces do not show for sure which cells are empty. Use a dot for each.</source>
        <translation>Leerzeichen zeigen nicht sicher, welche Felder leer sind. Setze für jedes einen Punkt.</translation>
    </message>
    <message>
        <source>Not every row shows three cells. Use a dot for each empty cell.</source>
        <translation>Nicht jede Zeile zeigt drei Felder. Setze für jedes leere Feld einen Punkt.</translation>
    </message>
    <message>
        <source>It could be either player&apos;s turn, so I chose X.</source>
        <translation>Beide könnten dran sein. Darum ist jetzt X dran.</translation>
    </message>
    <message>
        <source>A row shows more than three cells. Leave out any legend beside the board.</source>
        <translation>Eine Zeile zeigt mehr als drei Felder. Lass Erklärungen neben dem Spielfeld weg.</translation>
    </message>
</context>
<context>
    <name>OpponentButton</name>
    <message>
        <source>You have its star.</source>
        <translation>Du hast diesen Stern.</translation>
    </message>
    <message>
        <source>No star yet.</source>
        <translation>Noch kein Stern.</translation>
    </message>
    <message>
        <source>Play with a friend.</source>
        <translation>Spiel mit jemandem zusammen.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <comment>name</comment>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Get three in a row, and learn never to lose</source>
        <comment>summary</comment>
        <translation>Schaffe drei in einer Reihe und lerne, nie zu verlieren</translation>
    </message>
    <message>
        <source>noughts;crosses;tictactoe;</source>
        <comment>keywords</comment>
        <translation>Drei gewinnt;Kreis;Kreuz;XXO;tictactoe;</translation>
    </message>
    <message>
        <source>Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.</source>
        <comment>readme</comment>
        <translation>Starte tictactoe, um zu spielen. Es braucht glibc 2.35 oder neuer und X11 oder Wayland. add-to-menu.sh trägt es ins Anwendungsmenü ein, wo auch Wayland sein Symbol findet.</translation>
    </message>
    <message>
        <source>Icon on the desktop</source>
        <comment>desktop-icon</comment>
        <translation>Symbol auf dem Desktop</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is running. Close it, then choose Retry.</source>
        <comment>close-game</comment>
        <translation>Tic-Tac-Toe läuft noch. Schließe es und wähle dann „Wiederholen“.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>nsis-language</comment>
        <translation>German</translation>
    </message>
    <message>
        <source>Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.</source>
        <comment>description</comment>
        <translation>Spiele zu zweit oder hole dir von jedem der fünf Computergegner einen Stern. Ein Trainer gibt Tipps und blickt mit dir auf deine Spiele zurück. In einem kurzen Kurs lernst du, nie zu verlieren. Das Spiel lässt sich mit Maus, Tastatur und Screenreader bedienen.</translation>
    </message>
</context>
<context>
    <name>PastGamesModel</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>Who played X, and who played O.</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear list…</source>
        <translation>Liste leeren…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Take every game off this list? You cannot get them back here. They stay in the saved file, and still count for scores and stars.</source>
        <translation>Alle Spiele aus dieser Liste nehmen? Du kannst sie hier nicht zurückholen. Sie bleiben gespeichert und zählen weiter für Punkte und Sterne.</translation>
    </message>
    <message>
        <source>Past games: %1</source>
        <translation>Frühere Spiele: %1</translation>
    </message>
    <message>
        <source>Undo brings back the game that you deleted. The score stays.</source>
        <translation>„Rückgängig“ holt das gelöschte Spiel zurück. Die Punkte bleiben.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>Spiel ein Spiel zu Ende, dann steht es hier.</translation>
    </message>
    <message>
        <source>Choose a game to review. The last %1 are listed.</source>
        <translation>Wähle ein Spiel für den Rückblick. Hier stehen die letzten %1.</translation>
    </message>
</context>
<context>
    <name>PersonText</name>
    <message>
        <source>Second guest</source>
        <translation>Zweiter Gast</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Rules learnt: %1 of %2</source>
        <translation>Regeln gelernt: %1 von %2</translation>
    </message>
    <message>
        <source>Has the medal</source>
        <translation>Hat die Medaille</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>Spiele: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Sterne: %1 von %2</translation>
    </message>
    <message>
        <source>Start the course over for %1? Their lessons and medal will go. Their games and stars stay.</source>
        <translation>Soll %1 den Kurs neu anfangen? Lektionen und Medaille sind dann weg. Spiele und Sterne bleiben.</translation>
    </message>
    <message>
        <source>Someone has played as a guest before. Was that you, %1? If so, this becomes yours:</source>
        <translation>Jemand hat schon als Gast gespielt. Warst du das, %1? Dann gehört das hier dir:</translation>
    </message>
    <message>
        <source>Other lessons passed: %1 of %2</source>
        <translation>Andere Lektionen geschafft: %1 von %2</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>All five stars!</source>
        <translation>Alle fünf Sterne!</translation>
    </message>
    <message>
        <source>Undo brings back your unfinished game.</source>
        <translation>„Rückgängig“ holt dein angefangenes Spiel zurück.</translation>
    </message>
    <message>
        <source>%1 is X this time, and starts. You swap X and O each game.</source>
        <translation>%1 ist diesmal X und fängt an. Nach jedem Spiel tauscht ihr die Zeichen.</translation>
    </message>
    <message>
        <source>%1 is X, and starts.</source>
        <translation>%1 ist X und fängt an.</translation>
    </message>
    <message>
        <source>You won %1&apos;s star!</source>
        <translation>Du hast den Stern von %1!</translation>
    </message>
    <message>
        <source>You keep winning! Try someone harder.</source>
        <translation>Du gewinnst oft! Nimm einen stärkeren Gegner.</translation>
    </message>
    <message>
        <source>So many draws! Learn a trick to win.</source>
        <translation>So oft unentschieden! Lerne einen Trick zum Gewinnen.</translation>
    </message>
    <message>
        <source>Good try! A short lesson can help.</source>
        <translation>Nur Mut! Eine kurze Lektion kann helfen.</translation>
    </message>
    <message>
        <source>Just you?</source>
        <translation>Nur du?</translation>
    </message>
    <message>
        <source>Click me to play!</source>
        <translation>Klick mich an und spiel mit mir!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays %1. Press to say who that is.</source>
        <translation>Spielt %1. Drück hier und sag, wer das ist.</translation>
    </message>
    <message>
        <source>Click to say who is playing</source>
        <translation>Klick hier und sag, wer spielt</translation>
    </message>
</context>
<context>
    <name>PlayerPrompts</name>
    <message>
        <source>Was That You?</source>
        <translation>Warst du das?</translation>
    </message>
    <message>
        <source>Reset the score for “%1”? It cannot be brought back. Your stars stay.</source>
        <translation>Die Punkte für „%1“ löschen? Du kannst sie nicht zurückholen. Deine Sterne bleiben.</translation>
    </message>
    <message>
        <source>Reset Score</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the left.</source>
        <translation>Plätze getauscht: %1 ist jetzt links.</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the right.</source>
        <translation>Plätze getauscht: %1 ist jetzt rechts.</translation>
    </message>
    <message>
        <source>The player has changed, so the lesson has closed.</source>
        <translation>Jetzt spielt jemand anderes. Darum endet die Lektion.</translation>
    </message>
    <message>
        <source>You have started over, so the lesson has closed.</source>
        <translation>Du hast neu angefangen. Darum endet die Lektion.</translation>
    </message>
    <message>
        <source>Change the name %1 to %2? The stars and lessons stay with this player.</source>
        <translation>Den Namen %1 in %2 ändern? Sterne und Lektionen bleiben bei diesem Spieler.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The players have just changed. Please try again.</source>
        <translation>Die Spieler haben sich gerade geändert. Bitte versuch es noch mal.</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Added: %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Players added: %1.</source>
        <translation>Hinzugefügte Spieler: %1.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Schon da: %1.</translation>
    </message>
    <message>
        <source>Not added: %1.</source>
        <translation>Nicht hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>Es wurde nichts hinzugefügt. %1</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup.</source>
        <translation>Diese Datei ist keine Tic-Tac-Toe-Sicherung.</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup, or it is damaged. %1</source>
        <translation>Diese Datei ist keine Tic-Tac-Toe-Sicherung, oder sie ist beschädigt. %1</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.</source>
        <translation>Aus der Sicherung hinzugefügt. Spieler: %1. Spiele: %2. Geschaffte Lektionen: %3. Medaillen: %4.</translation>
    </message>
    <message>
        <source>Everything in that backup was here already.</source>
        <translation>Alles aus dieser Sicherung war schon da.</translation>
    </message>
    <message>
        <source>The backup is damaged, so a part of it may be missing. %1</source>
        <translation>Die Sicherung ist beschädigt. Vielleicht fehlt ein Teil. %1</translation>
    </message>
    <message>
        <source>Remove %1? Their name, scores, stars, lessons and medal will go.</source>
        <translation>%1 entfernen? Name, Punkte, Sterne, Lektionen und Medaille sind dann weg.</translation>
    </message>
    <message>
        <source>Remove these %1 players? Their names, scores, stars, lessons and medals will go.</source>
        <translation>Diese %1 Spieler entfernen? Ihre Namen, Punkte, Sterne, Lektionen und Medaillen sind dann weg.</translation>
    </message>
    <message>
        <source>These old copies of the saved file may hold the name too. They will be deleted, and Undo cannot bring them back: %1</source>
        <translation>Auch diese alten Kopien der gespeicherten Datei können den Namen enthalten. Sie werden gelöscht, und „Rückgängig“ holt sie nicht zurück: %1</translation>
    </message>
    <message>
        <source>Since this backup was made, these players have been removed or have started over: %1. Bring back what they had?</source>
        <translation>Seit dieser Sicherung wurden diese Spieler entfernt oder haben neu angefangen: %1. Zurückholen, was sie hatten?</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>Ein Name darf höchstens %1 Buchstaben haben.</translation>
    </message>
    <message>
        <source>The game remembers at most %1 players. To make room, remove some from the list of players.</source>
        <translation>Das Spiel merkt sich höchstens %1 Spieler. Um Platz zu schaffen, entferne einige aus der Spielerliste.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a mark acts</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a named person acts</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>The computer</source>
        <comment>acts</comment>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>You</source>
        <comment>acts</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>the computer</source>
        <comment>acts</comment>
        <translation>der Computer</translation>
    </message>
    <message>
        <source>you</source>
        <comment>acts</comment>
        <translation>du</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <translation>%1 ist dran (%2)</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>Du bist dran (%1)</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%4 wins %1 · %5 wins %2
Draws %3</source>
        <translation>Siege: %4 %1 · %5 %2
Unentschieden %3</translation>
    </message>
    <message>
        <source>Wins %1 · Losses %2
Draws %3</source>
        <translation>Siege %1 · Niederlagen %2
Unentschieden %3</translation>
    </message>
    <message>
        <source>X wins %1 · O wins %2
Draws %3</source>
        <translation>Siege: X %1 · O %2
Unentschieden %3</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>in a message</comment>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Three in a row: %1.</source>
        <translation>Drei in einer Reihe: %1.</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <comment>in a message</comment>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <translation>%1 ist dran (%2).</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn.</source>
        <translation>Spieler %1 ist dran.</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>Du bist dran (%1).</translation>
    </message>
    <message>
        <source>X: %1. O: %2.</source>
        <translation>X: %1. O: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1. The computer&apos;s wins: %2. Draws: %3.</source>
        <translation>Deine Siege: %1. Siege des Computers: %2. Unentschieden: %3.</translation>
    </message>
    <message>
        <source>Score: %1 for %2, %3 for %4, %5 drawn.</source>
        <extracomment>Each number of wins with its player, and then the draws.</extracomment>
        <translation>Punkte: %2 %1, %4 %3, unentschieden %5.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Spielfeld ist leer.</translation>
    </message>
    <message>
        <source>Top row: %1. Middle row: %2. Bottom row: %3.</source>
        <translation>Obere Reihe: %1. Mittlere Reihe: %2. Untere Reihe: %3.</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <comment>the computer</comment>
        <translation>%1 ist dran (%2)</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <comment>the computer</comment>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>the computer</comment>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <comment>the computer</comment>
        <translation>%1 ist dran (%2).</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Name…</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Von vorn…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Name tippen oder Liste einfügen</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a whole list. Enter once more ends it.</source>
        <translation>Tippe einen Namen und drück die Eingabetaste, oder füge eine ganze Liste ein. Fertig? Drück sie noch einmal.</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>Neuer Name für %1</translation>
    </message>
    <message>
        <source>There is a player called %2 already. Make them one player? All the games and lessons of %1 will then belong to %2.</source>
        <translation>Den Namen %2 gibt es schon. Aus beiden einen Spieler machen? Alle Spiele und Lektionen von %1 gehören dann %2.</translation>
    </message>
    <message>
        <source>Join Two Players</source>
        <translation>Zwei Spieler zusammenlegen</translation>
    </message>
    <message>
        <source>%1 is now called %2. Undo takes that back.</source>
        <translation>%1 heißt jetzt %2. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>%1 starts the lessons over. Undo takes that back.</source>
        <translation>%1 fängt den Kurs von vorn an. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>%1 has been removed. Undo takes that back.</source>
        <translation>%1 wurde entfernt. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>This file cannot be deleted, so please delete it: %1</source>
        <translation>Das Spiel kann diese Datei nicht löschen. Bitte lösche sie selbst: %1</translation>
    </message>
    <message>
        <source>The last change has been taken back.</source>
        <translation>Die letzte Änderung ist zurückgenommen.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>Copy Progress</source>
        <translation>Lernstand kopieren</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Sicherung laden…</translation>
    </message>
    <message>
        <source>That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 letters.</source>
        <translation>Das ist zu viel zum Einfügen. Eine Liste darf %L1 Zeilen, %L2 Spalten und %L3 Zeichen haben.</translation>
    </message>
    <message>
        <source>Everyone&apos;s progress is copied. Paste it into a spreadsheet.</source>
        <translation>Der Lernstand von allen ist kopiert. Füge ihn in eine Tabelle ein.</translation>
    </message>
    <message>
        <source>Remove Players</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Something has just changed in another window, so nobody has been removed.</source>
        <translation>In einem anderen Fenster hat sich gerade etwas geändert. Darum wurde niemand entfernt.</translation>
    </message>
    <message>
        <source>%1 players have been removed. Undo takes that back.</source>
        <translation>%1 Spieler wurden entfernt. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>I can&apos;t find that name.</source>
        <translation>Ich finde den Namen nicht.</translation>
    </message>
    <message>
        <source>Press Esc to see everyone.</source>
        <translation>Drück Esc, dann siehst du alle.</translation>
    </message>
    <message>
        <source>Pick a player, or several with Ctrl or Shift. Restore only adds: it takes nothing away.</source>
        <translation>Wähle einen Spieler, oder mehrere mit Strg oder Umschalt. „Sicherung laden“ fügt nur hinzu und nimmt nichts weg.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Add players, or press Edit to restore a backup.</source>
        <translation>Noch hat niemand gespielt. Füge Spieler hinzu, oder drück „Bearbeiten“, um eine Sicherung zu laden.</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>Wer spielt %1?</translation>
    </message>
    <message>
        <source>Click your name, or start to type it.</source>
        <translation>Klick auf deinen Namen oder tippe ihn.</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>Suche: %1</translation>
    </message>
</context>
<context>
    <name>ProgressTable</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Rules learnt</source>
        <translation>Regeln gelernt</translation>
    </message>
    <message>
        <source>Other lessons passed</source>
        <translation>Andere Lektionen geschafft</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medaille</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>Ohne Punkte</translation>
    </message>
    <message>
        <source>Move %1 was the last chance.</source>
        <translation>Die letzte Chance war in Zug %1.</translation>
    </message>
    <message>
        <source>Try from move %1</source>
        <translation>Ab Zug %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Against Robot</source>
        <translation>Gegen Roboter</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>Ein Spiel gegen %1</translation>
    </message>
    <message>
        <source>It is too late here.</source>
        <translation>Hier ist es zu spät.</translation>
    </message>
    <message>
        <source>They can always win now.</source>
        <translation>Der Gegner kann jetzt sicher gewinnen.</translation>
    </message>
    <message>
        <source>Try another move!</source>
        <translation>Versuch einen anderen Zug!</translation>
    </message>
    <message>
        <source>This is just for fun.</source>
        <translation>Das ist nur zum Spaß.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Turning point</source>
        <translation>Wichtiger Zug</translation>
    </message>
    <message>
        <source>Past game</source>
        <translation>Früheres Spiel</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>Ohne Punkte</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>Eingefügtes Spiel</translation>
    </message>
    <message>
        <source>Reviewing move %1 of %2</source>
        <translation>Rückblick: Zug %1 von %2</translation>
    </message>
    <message>
        <source>You made no mistake in this game.</source>
        <translation>Du hast in diesem Spiel keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Move %1, by %2</source>
        <translation>Zug %1, von %2</translation>
    </message>
    <message>
        <source>Move %1, by %2: a mistake</source>
        <translation>Zug %1, von %2: ein Fehler</translation>
    </message>
    <message>
        <source>Move %1, by %2: a slower win</source>
        <translation>Zug %1, von %2: ein langsamerer Sieg</translation>
    </message>
    <message>
        <source>Nobody made a mistake in this game.</source>
        <translation>In diesem Spiel hat keiner einen Fehler gemacht.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Ab hier üben</translation>
    </message>
</context>
<context>
    <name>ScoreLabel</name>
    <message>
        <source>Draws: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Swap X and O</source>
        <translation>X und O tauschen</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>Name für %1</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Empty</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>So kann kein Spiel aussehen</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>„Rückgängig“ holt das Spielfeld zurück, das du aufgebaut hast.</translation>
    </message>
    <message>
        <source>Click a cell to place the mark chosen above, or type X, O or Delete.</source>
        <translation>Wähle oben ein Zeichen und klick auf ein Feld. Oder tippe X, O oder Entf.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A preference was not understood. %1 The file is %2</source>
        <translation>Eine Einstellung war nicht zu verstehen. %1 Die Datei ist %2</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved. %1</source>
        <translation>Deine Einstellungen lassen sich nicht speichern. %1</translation>
    </message>
    <message>
        <source>Cell &amp;Numbers</source>
        <translation>Feld&amp;nummern</translation>
    </message>
    <message>
        <source>&amp;Keypad Order (7 at Top Left)</source>
        <translation>Wie am &amp;Ziffernblock (7 oben links)</translation>
    </message>
    <message>
        <source>&amp;Where Each Move Leads</source>
        <translation>&amp;Wohin jeder Zug führt</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>Talking &amp;Opponents</source>
        <translation>Sprechende &amp;Gegner</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What if you take a corner?</source>
        <translation>Und wenn du eine Ecke nimmst?</translation>
    </message>
    <message>
        <source>You are O. A corner is often good, but not here. Say you play %1.</source>
        <translation>Du bist O. Eine Ecke ist oft gut, aber hier nicht. Stell dir vor, du setzt auf %1.</translation>
    </message>
    <message>
        <source>They get two ways to win!</source>
        <translation>Der Gegner hat zwei Wege zum Sieg!</translation>
    </message>
    <message>
        <source>They block at %1, and then have two ways to win. You can stop only one.</source>
        <translation>Der Gegner blockiert auf %1 und hat dann zwei Wege zum Sieg. Du kannst nur einen stoppen.</translation>
    </message>
    <message>
        <source>This trick can beat Owl!</source>
        <translation>Ein Trick gegen Eule!</translation>
    </message>
    <message>
        <source>Go first, and take the centre.</source>
        <translation>Fang an und nimm die Mitte.</translation>
    </message>
    <message>
        <source>This trick can beat Owl. You are X. First take the centre, %1.</source>
        <translation>Mit diesem Trick kannst du Eule besiegen. Du bist X. Nimm zuerst die Mitte, %1.</translation>
    </message>
    <message>
        <source>They take a corner.</source>
        <translation>Der Gegner nimmt eine Ecke.</translation>
    </message>
    <message>
        <source>You take the corner across from it.</source>
        <translation>Du nimmst die Ecke schräg gegenüber.</translation>
    </message>
    <message>
        <source>They take a corner, %1. Take the corner across from it, %2. Then look for a fork.</source>
        <translation>Der Gegner nimmt eine Ecke, %1. Nimm die Ecke schräg gegenüber, %2. Such dann eine Zwickmühle.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The saved file was damaged. %1 Everything readable has been kept, and the original is set aside as %2</source>
        <translation>Die gespeicherte Datei war beschädigt. %1 Was noch lesbar war, bleibt erhalten. Das Original liegt jetzt unter %2</translation>
    </message>
    <message>
        <source>The saved file is damaged. %1 It has been left as it is.</source>
        <translation>Die gespeicherte Datei ist beschädigt. %1 Sie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>You can play on, but the game cannot save. %1</source>
        <translation>Du kannst weiterspielen, aber das Spiel kann nicht speichern. %1</translation>
    </message>
    <message>
        <source>The saved file was damaged. %1 Nothing in it could be read. It is set aside as %2</source>
        <translation>Die gespeicherte Datei war beschädigt. %1 Nichts darin war lesbar. Sie liegt jetzt unter %2</translation>
    </message>
    <message>
        <source>A sync program left a copy beside the saved file. What it held has been added: %1</source>
        <translation>Ein Sync-Programm hat eine Kopie neben die gespeicherte Datei gelegt. Ihr Inhalt wurde hinzugefügt: %1</translation>
    </message>
    <message>
        <source>That copy is from an older version, which kept only totals, so some games may count twice. Where both had a total for the same two players, the larger stands, as a rule.</source>
        <translation>Diese Kopie stammt von einer älteren Version, die nur Summen speicherte, darum können manche Spiele doppelt zählen. Hatten beide eine Summe für dasselbe Paar, gilt in der Regel die größere.</translation>
    </message>
</context>
<context>
    <name>TextUtils</name>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>one item of a list after another</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a label</comment>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The move is refused.</source>
        <translation>Der Zug wird abgelehnt.</translation>
    </message>
    <message>
        <source>The move is allowed.</source>
        <translation>Es spricht nichts dagegen.</translation>
    </message>
    <message>
        <source>The &amp;&amp; stops here, and asks no more.</source>
        <translation>Das &amp;&amp; hört hier auf und fragt nicht weiter.</translation>
    </message>
    <message>
        <source>There is no winner.</source>
        <translation>Es gibt keinen Gewinner.</translation>
    </message>
    <message>
        <source>This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. In C, with an array that starts at 0, you would test board[a - 1] != &apos; &apos;.</source>
        <translation>Das ist C++. at(a) ist das Zeichen in Feld a und gilt als false, wenn das Feld frei ist. In C, mit einem Array ab Index 0, würdest du board[a - 1] != &apos; &apos; prüfen.</translation>
    </message>
</context>
</TS>
