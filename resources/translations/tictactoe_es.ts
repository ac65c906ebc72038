<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ActionRules</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>There is no finished game of yours here to review.</source>
        <translation>Aquí no tienes partidas terminadas para repasar.</translation>
    </message>
    <message>
        <source>Only a game that began on an empty board can be reviewed.</source>
        <translation>Solo puedes repasar partidas que empezaron con el tablero vacío.</translation>
    </message>
    <message>
        <source>Review opens once this game is finished.</source>
        <translation>Termina esta partida y podrás repasarla.</translation>
    </message>
    <message>
        <source>You are already at the game.</source>
        <translation>Ya estás en la partida.</translation>
    </message>
    <message>
        <source>There is no help in the final test.</source>
        <translation>En la prueba final no hay ayuda.</translation>
    </message>
    <message>
        <source>A finished game cannot be undone.</source>
        <translation>Una partida terminada no se puede deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is no move to ask about just now.</source>
        <translation>Ahora no hay ninguna jugada que explicar.</translation>
    </message>
    <message>
        <source>There is no board here to copy.</source>
        <translation>Aquí no hay tablero que copiar.</translation>
    </message>
    <message>
        <source>You are already exploring.</source>
        <translation>Ya estás explorando.</translation>
    </message>
</context>
<context>
    <name>BackupPrompts</name>
    <message>
        <source>Back Up</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>Partidas guardadas (*.json)</translation>
    </message>
    <message>
        <source>The backup cannot be saved. %1</source>
        <translation>No se puede guardar la copia de seguridad. %1</translation>
    </message>
    <message>
        <source>Everyone&apos;s games and lessons are in this backup: %1</source>
        <translation>Las partidas y lecciones de todos están en esta copia de seguridad: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Saved games (*.json *.json.*)</source>
        <translation>Partidas guardadas (*.json *.json.*)</translation>
    </message>
</context>
<context>
    <name>BoardKeyboard</name>
    <message>
        <source>Left edge.</source>
        <translation>Borde izquierdo.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>Borde derecho.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>Borde de arriba.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>Borde de abajo.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type the number of an empty cell.</source>
        <translation>«%1» no es un número. Escribe el número de una casilla libre.</translation>
    </message>
    <message>
        <source>Turn on Num Lock to play with the keypad.</source>
        <translation>Activa Bloq Num para jugar con el teclado numérico.</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>¿Y luego?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>CellPainter</name>
    <message>
        <source>= Draw</source>
        <translation>= Empata</translation>
    </message>
    <message>
        <source>▲ Win</source>
        <translation>▲ Gana</translation>
    </message>
    <message>
        <source>▼ Loss</source>
        <translation>▼ Pierde</translation>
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
        <translation>%1, lleva al empate</translation>
    </message>
    <message>
        <source>%1, leads to a win</source>
        <translation>%1, lleva a ganar</translation>
    </message>
    <message>
        <source>%1, leads to a loss</source>
        <translation>%1, lleva a perder</translation>
    </message>
</context>
<context>
    <name>Chatter</name>
    <message>
        <source>Hi, I&apos;m Chick!</source>
        <translation>¡Hola, soy Pollito!</translation>
    </message>
    <message>
        <source>Get three in a line to win my star.</source>
        <translation>Haz tres en raya y gana mi estrella.</translation>
    </message>
    <message>
        <source>Peep! You blocked me!</source>
        <translation>¡Pío! ¡Me has bloqueado!</translation>
    </message>
    <message>
        <source>Peep! You set a trap!</source>
        <translation>¡Pío! ¡Has puesto una trampa!</translation>
    </message>
    <message>
        <source>Peep peep! My star is yours!</source>
        <translation>¡Pío, pío! ¡Mi estrella es tuya!</translation>
    </message>
    <message>
        <source>Peep! Good game!</source>
        <translation>¡Pío! ¡Buena partida!</translation>
    </message>
    <message>
        <source>That was fun! Play again?</source>
        <translation>¡Qué divertido! ¿Otra vez?</translation>
    </message>
    <message>
        <source>Yay! You did it!</source>
        <translation>¡Yupi! ¡Lo has logrado!</translation>
    </message>
    <message>
        <source>Peep peep! You are good at this!</source>
        <translation>¡Pío, pío! ¡Qué bien juegas!</translation>
    </message>
    <message>
        <source>We filled it all up!</source>
        <translation>¡Lo hemos llenado todo!</translation>
    </message>
    <message>
        <source>Nobody won. That was fun!</source>
        <translation>Nadie ganó. ¡Qué divertido!</translation>
    </message>
    <message>
        <source>Ribbit! I&apos;m Frog.</source>
        <translation>¡Croac! Soy Rana.</translation>
    </message>
    <message>
        <source>Beat me to win my star.</source>
        <translation>Gáname y te doy mi estrella.</translation>
    </message>
    <message>
        <source>Ribbit! Good block!</source>
        <translation>¡Croac! ¡Buen bloqueo!</translation>
    </message>
    <message>
        <source>Splash! I fell into your trap!</source>
        <translation>¡Chof! ¡Caí en tu trampa!</translation>
    </message>
    <message>
        <source>Ribbit! Here, catch my star!</source>
        <translation>¡Croac! ¡Atrapa mi estrella!</translation>
    </message>
    <message>
        <source>Hop, hop, hop! Three in a line!</source>
        <translation>¡Hop, hop, hop! ¡Tres en raya!</translation>
    </message>
    <message>
        <source>Ribbit! Shall we hop again?</source>
        <translation>¡Croac! ¿Saltamos otra vez?</translation>
    </message>
    <message>
        <source>You hopped right past me!</source>
        <translation>¡Me has ganado de un salto!</translation>
    </message>
    <message>
        <source>Ribbit! What a good game!</source>
        <translation>¡Croac! ¡Qué buena partida!</translation>
    </message>
    <message>
        <source>No more room to hop!</source>
        <translation>¡Ya no hay dónde saltar!</translation>
    </message>
    <message>
        <source>Ribbit! The pond is full.</source>
        <translation>¡Croac! La charca está llena.</translation>
    </message>
    <message>
        <source>I&apos;m Fox, and I block!</source>
        <translation>¡Soy Zorro y sé bloquear!</translation>
    </message>
    <message>
        <source>Trick me to win my star.</source>
        <translation>Engáñame y gana mi estrella.</translation>
    </message>
    <message>
        <source>Hey, you blocked me!</source>
        <translation>¡Eh, me has bloqueado!</translation>
    </message>
    <message>
        <source>Oh no! You tricked me!</source>
        <translation>¡Oh, no! ¡Me engañaste!</translation>
    </message>
    <message>
        <source>Wow! Take my star!</source>
        <translation>¡Vaya! ¡Toma mi estrella!</translation>
    </message>
    <message>
        <source>Got it! One more game?</source>
        <translation>¡Lo logré! ¿Otra partida?</translation>
    </message>
    <message>
        <source>My lucky day! Play again?</source>
        <translation>¡Qué suerte tuve! ¿Otra vez?</translation>
    </message>
    <message>
        <source>You are as clever as a fox!</source>
        <translation>¡Piensas como un zorro!</translation>
    </message>
    <message>
        <source>Well played, my friend!</source>
        <translation>¡Así se juega!</translation>
    </message>
    <message>
        <source>You are hard to trick!</source>
        <translation>¡Es difícil engañarte!</translation>
    </message>
    <message>
        <source>So close! One more?</source>
        <translation>¡Por poco! ¿Una más?</translation>
    </message>
    <message>
        <source>Hoo! I&apos;m Owl.</source>
        <translation>¡Uh, uh! Soy Búho.</translation>
    </message>
    <message>
        <source>Set a trap to win my star.</source>
        <translation>Pon una trampa y gana mi estrella.</translation>
    </message>
    <message>
        <source>Hoo! You saw my plan.</source>
        <translation>¡Uh, uh! Has visto mi plan.</translation>
    </message>
    <message>
        <source>Hoo! I did not see that coming!</source>
        <translation>¡Uh, uh! ¡No me lo esperaba!</translation>
    </message>
    <message>
        <source>How wise you are! Have my star.</source>
        <translation>¡Cuánto sabes! Toma mi estrella.</translation>
    </message>
    <message>
        <source>Hoo! Each game helps you learn.</source>
        <translation>¡Uh, uh! Jugando se aprende.</translation>
    </message>
    <message>
        <source>A fine game. Shall we try again?</source>
        <translation>Buena partida. ¿Jugamos otra?</translation>
    </message>
    <message>
        <source>Hoo! You play so well.</source>
        <translation>¡Uh, uh! Juegas muy bien.</translation>
    </message>
    <message>
        <source>Very wise. Well done!</source>
        <translation>Bien pensado. ¡Te felicito!</translation>
    </message>
    <message>
        <source>Hoo! We both did well.</source>
        <translation>¡Uh, uh! Hemos jugado bien.</translation>
    </message>
    <message>
        <source>Hoo! That made me think.</source>
        <translation>¡Uh, uh! Me has hecho pensar.</translation>
    </message>
    <message>
        <source>Beep! I am Robot.</source>
        <translation>¡Bip! Soy Robot.</translation>
    </message>
    <message>
        <source>I never lose. A draw wins my star.</source>
        <translation>Nunca pierdo. Empata y gana mi estrella.</translation>
    </message>
    <message>
        <source>Beep! Line blocked.</source>
        <translation>¡Bip! Línea bloqueada.</translation>
    </message>
    <message>
        <source>Beep boop! Star sent to you!</source>
        <translation>¡Bip, bup! ¡Estrella enviada!</translation>
    </message>
    <message>
        <source>Beep! Good game, friend.</source>
        <translation>¡Bip! Buena partida. Gracias.</translation>
    </message>
    <message>
        <source>Boop! Please play me again.</source>
        <translation>¡Bup! Otra partida, por favor.</translation>
    </message>
    <message>
        <source>Beep! That is a top score!</source>
        <translation>¡Bip! ¡Nota máxima!</translation>
    </message>
    <message>
        <source>Boop! You made no mistakes.</source>
        <translation>¡Bup! ¡Ni un solo error!</translation>
    </message>
    <message>
        <source>Peep! Your turn!</source>
        <translation>¡Pío! ¡Te toca!</translation>
    </message>
    <message>
        <source>Hop in! Your turn.</source>
        <translation>¡Salta! Te toca.</translation>
    </message>
    <message>
        <source>Your move, my friend!</source>
        <translation>¡Vamos, te toca!</translation>
    </message>
    <message>
        <source>Your turn. Take your time.</source>
        <translation>Te toca. Piensa con calma.</translation>
    </message>
    <message>
        <source>Beep! Your turn.</source>
        <translation>¡Bip! Tu turno.</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
</context>
<context>
    <name>ClassListModel</name>
    <message>
        <source>Already a player</source>
        <translation>Ya existe</translation>
    </message>
    <message>
        <source>Over %1 letters</source>
        <translation>Más de %1 letras</translation>
    </message>
    <message>
        <source>In the list twice</source>
        <translation>Está dos veces</translation>
    </message>
    <message>
        <source>Will be added as</source>
        <translation>Se añadirá como</translation>
    </message>
    <message>
        <source>Column %1, with %2</source>
        <translation>Columna %1, con %2</translation>
    </message>
</context>
<context>
    <name>ClassListScreen</name>
    <message>
        <source>The pasted list</source>
        <translation>La lista pegada</translation>
    </message>
    <message>
        <source>Add these players?</source>
        <translation>¿Añadir estos jugadores?</translation>
    </message>
    <message>
        <source>Names to add: %1</source>
        <translation>Nombres que se añaden: %1</translation>
    </message>
    <message>
        <source>Names left out: %1</source>
        <translation>Nombres que quedan fuera: %1</translation>
    </message>
    <message>
        <source>In the table, Space ticks, and Enter changes a name.</source>
        <translation>En la tabla, Espacio marca e Intro cambia un nombre.</translation>
    </message>
    <message>
        <source>Add players (%1)</source>
        <translation>Añadir (%1)</translation>
    </message>
    <message>
        <source>Tick the columns of a name, in the order you want. Double-click a name to change it.</source>
        <translation>Marca las columnas del nombre, en el orden que quieras. Haz doble clic en un nombre para cambiarlo.</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>Haz doble clic en un nombre para cambiarlo.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied, as a picture and as text.</source>
        <translation>Copiado como imagen y como texto.</translation>
    </message>
    <message>
        <source>Copied, as text.</source>
        <translation>Copiado como texto.</translation>
    </message>
    <message>
        <source>Cannot paste that. %1</source>
        <translation>No se puede pegar eso. %1</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1.</source>
        <translation>Juega en la %1.</translation>
    </message>
    <message>
        <source>%1 could have won by playing %2.</source>
        <translation>%1 {1:podía|podías} ganar jugando en la %2.</translation>
    </message>
    <message>
        <source>%1 could have got a draw by playing %2.</source>
        <translation>%1 {1:podía|podías} empatar jugando en la %2.</translation>
    </message>
    <message>
        <source>Every move here wins just as fast.</source>
        <translation>Aquí todas las jugadas ganan igual de rápido.</translation>
    </message>
    <message>
        <source>Every move here loses just as fast.</source>
        <translation>Aquí todas las jugadas pierden igual de rápido.</translation>
    </message>
    <message>
        <source>It fills %1 and wins.</source>
        <translation>Esta jugada completa %1 y gana.</translation>
    </message>
    <message>
        <source>It makes a fork, with two ways to win: %1 and %2, and %3 can block only one.</source>
        <translation>Esta jugada crea una doble amenaza, con dos formas de ganar: %1 y %2. Y %3 solo {3:puede|puedes} bloquear una.</translation>
    </message>
    <message>
        <source>It makes two in %1, and then %2 can always win.</source>
        <translation>Esta jugada pone dos en %1, y luego %2 siempre {2:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>It blocks %1, and then %2 can always win.</source>
        <translation>Esta jugada bloquea %1, y luego %2 siempre {2:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>It is the last cell, and the game ends in a draw.</source>
        <translation>Es la última casilla, y la partida acaba en empate.</translation>
    </message>
    <message>
        <source>Every move here is safe: with no mistakes, the game is a draw.</source>
        <translation>Aquí todas las jugadas son seguras: si nadie falla, habrá empate.</translation>
    </message>
    <message>
        <source>It blocks %1, where %2 would win next.</source>
        <translation>Esta jugada bloquea %1; si no, %2 {2:ganaría|ganarías} en el siguiente turno.</translation>
    </message>
    <message>
        <source>It takes the cell where %1 could make a fork, with two ways to win: %2 and %3.</source>
        <translation>Esta jugada ocupa la casilla donde %1 {1:podría|podrías} crear una doble amenaza, con dos formas de ganar: %2 y %3.</translation>
    </message>
    <message>
        <source>It makes two in %1, so %2 must block at %3, with no time for a fork at %4.</source>
        <translation>Esta jugada pone dos en %1. Así, %2 {2:tiene|tienes} que bloquear en la %3 y no {2:tiene|tienes} tiempo para una doble amenaza en la %4.</translation>
    </message>
    <message>
        <source>It is the only safe move: after any other, %1 can always win.</source>
        <translation>Es la única jugada segura: con cualquier otra, %1 siempre {1:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>It is safe, but a move like %1 would give %2 a sure win.</source>
        <translation>Es segura. Pero con una jugada como la %1, %2 siempre {2:podría|podrías} ganar.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by filling %3: that is a fork, two ways to win.</source>
        <translation>Esta jugada bloquea %1, pero %2 aún {2:puede|puedes} ganar completando %3: es una doble amenaza, dos formas de ganar.</translation>
    </message>
    <message>
        <source>But %1 can still win by playing %2 for a fork, two ways to win.</source>
        <translation>Pero %1 aún {1:puede|puedes} ganar: jugar en la %2 crea una doble amenaza, dos formas de ganar.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win.</source>
        <translation>Esta jugada bloquea %1, pero %2 aún {2:puede|puedes} ganar: jugar en la %3 crea una doble amenaza, dos formas de ganar.</translation>
    </message>
    <message>
        <source>%1 can play %2, to make two in %3.</source>
        <translation>%1 {1:puede|puedes} jugar en la %2 y tener dos en %3.</translation>
    </message>
    <message>
        <source>%1 can play %2, with two ways to win: %3 and %4.</source>
        <translation>%1 {1:puede|puedes} jugar en la %2, con dos formas de ganar: %3 y %4.</translation>
    </message>
    <message>
        <source>%1 can fill %3 at %2, and win.</source>
        <translation>%1 {1:puede|puedes} completar %3 en la %2 y ganar.</translation>
    </message>
    <message>
        <source>%1 can block only one line, like at %2.</source>
        <translation>%1 solo {1:puede|puedes} bloquear una línea, por ejemplo en la %2.</translation>
    </message>
    <message>
        <source>%1 can try %2, but no move helps.</source>
        <translation>%1 {1:puede|puedes} probar la %2, pero nada sirve.</translation>
    </message>
    <message>
        <source>%1 must block %3 at %2.</source>
        <translation>%1 {1:tiene|tienes} que bloquear %3 en la %2.</translation>
    </message>
    <message>
        <source>%1 played %2, but had two in one line; win at %3.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, pero {1:tenía|tenías} dos en línea: se ganaba en la %3.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, pero %3 {3:tenía|tenías} dos formas de ganar, %4 y %5: ningún bloqueo servía.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two in one line; block at %4.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, pero %3 {3:tenía|tenías} dos en línea: había que bloquear en la %4.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>La partida ya estaba perdida.</translation>
    </message>
    <message>
        <source>%1 played %2, which gives %3 a sure win.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, y ahora %3 siempre {3:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>%1 played %2, which lets %3 make a fork at %4.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, y ahora %3 {3:puede|puedes} crear una doble amenaza en la %4.</translation>
    </message>
    <message>
        <source>%1 played %2 and missed a win.</source>
        <translation>%1 {1:jugó|jugaste} en la %2 y no {1:vio|viste} que {1:podía|podías} ganar.</translation>
    </message>
    <message>
        <source>%1 played %2 and won, with three in a row.</source>
        <translation>%1 {1:jugó|jugaste} en la %2 y {1:ganó|ganaste} con tres en raya.</translation>
    </message>
    <message>
        <source>%1 played %2 and made a fork, with two ways to win: %3 and %4.</source>
        <translation>%1 {1:jugó|jugaste} en la %2 y {1:creó|creaste} una doble amenaza, con dos formas de ganar: %3 y %4.</translation>
    </message>
    <message>
        <source>%1 played %2, and from here can always win.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, y desde aquí siempre {1:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>%1 played %2, which is safe: with no mistakes, the game is a draw.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, que es segura: si nadie falla, habrá empate.</translation>
    </message>
    <message>
        <source>%1 played %2 and filled the board, so the game is a draw.</source>
        <translation>%1 {1:jugó|jugaste} en la %2 y el tablero se llenó: empate.</translation>
    </message>
    <message>
        <source>%1 played %2, but by now no move could save the game.</source>
        <translation>%1 {1:jugó|jugaste} en la %2, pero ya nada podía salvar la partida.</translation>
    </message>
    <message>
        <source>Playing %1 can still win, but there is a faster way.</source>
        <translation>Con la %1 aún se gana, pero hay un camino más rápido.</translation>
    </message>
    <message>
        <source>Playing %1 misses the win: %2 can answer at %3 and get a draw.</source>
        <translation>Con la %1 ya no se gana: %2 {2:puede|puedes} jugar en la %3 y empatar.</translation>
    </message>
    <message>
        <source>After %1, %2 can always win. Playing %3 is safe.</source>
        <translation>Después de la %1, %2 siempre {2:puede|puedes} ganar. La %3 es segura.</translation>
    </message>
    <message>
        <source>Playing %1 does not lose.</source>
        <translation>Con la %1 no se pierde.</translation>
    </message>
    <message>
        <source>Playing %1 is safe too, but the rule is easier to remember.</source>
        <translation>La %1 también es segura, pero la regla es más fácil de recordar.</translation>
    </message>
    <message>
        <source>Win here!</source>
        <translation>¡Gana aquí!</translation>
    </message>
    <message>
        <source>That makes three in a line.</source>
        <translation>Así haces tres en raya.</translation>
    </message>
    <message>
        <source>Go here to trick them!</source>
        <translation>¡Haz un truco aquí!</translation>
    </message>
    <message>
        <source>Go here to set a trap.</source>
        <translation>Pon una trampa aquí.</translation>
    </message>
    <message>
        <source>Block here!</source>
        <translation>¡Bloquea aquí!</translation>
    </message>
    <message>
        <source>It sets a trap, too.</source>
        <translation>También pone una trampa.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>Solo queda una jugada.</translation>
    </message>
    <message>
        <source>Any move is safe.</source>
        <translation>Todas son seguras.</translation>
    </message>
    <message>
        <source>You could go here.</source>
        <translation>Puedes jugar aquí.</translation>
    </message>
    <message>
        <source>%1 has two in this line.</source>
        <translation>%1 {1:tiene|tienes} dos en esta línea.</translation>
    </message>
    <message>
        <source>Go here to stop a trap.</source>
        <translation>Evita una trampa aquí.</translation>
    </message>
    <message>
        <source>%1 could trap you soon.</source>
        <translation>%1 {1:podría|podrías} ponerte una trampa pronto.</translation>
    </message>
    <message>
        <source>Only this move is safe.</source>
        <translation>Solo esta es segura.</translation>
    </message>
    <message>
        <source>This move is safe.</source>
        <translation>Esta jugada es segura.</translation>
    </message>
    <message>
        <source>Block one line here.</source>
        <translation>Bloquea una línea aquí.</translation>
    </message>
    <message>
        <source>%1 has two ways to win.</source>
        <translation>%1 {1:tiene|tienes} dos formas de ganar.</translation>
    </message>
    <message>
        <source>Try here anyway.</source>
        <translation>Aun así, prueba aquí.</translation>
    </message>
    <message>
        <source>%1 can still win.</source>
        <translation>%1 aún {1:puede|puedes} ganar.</translation>
    </message>
    <message>
        <source>This was the way to win.</source>
        <translation>Así se ganaba.</translation>
    </message>
    <message>
        <source>This move was safe.</source>
        <translation>Esta jugada era segura.</translation>
    </message>
    <message>
        <source>Almost! The win was here.</source>
        <translation>¡Casi! Se ganaba aquí.</translation>
    </message>
    <message>
        <source>%1 had two in this line.</source>
        <translation>%1 {1:tenía|tenías} dos en esta línea.</translation>
    </message>
    <message>
        <source>No block could help.</source>
        <translation>Bloquear ya no servía.</translation>
    </message>
    <message>
        <source>%1 had two ways to win.</source>
        <translation>%1 {1:tenía|tenías} dos formas de ganar.</translation>
    </message>
    <message>
        <source>Almost! The block was here.</source>
        <translation>¡Casi! Se bloqueaba aquí.</translation>
    </message>
    <message>
        <source>Oops, a trap!</source>
        <translation>¡Uy, una trampa!</translation>
    </message>
    <message>
        <source>%1 can always win from here.</source>
        <translation>%1 siempre {1:puede|puedes} ganar desde aquí.</translation>
    </message>
    <message>
        <source>There was a way to win!</source>
        <translation>¡Se podía ganar!</translation>
    </message>
    <message>
        <source>Three in a line!</source>
        <translation>¡Tres en raya!</translation>
    </message>
    <message>
        <source>A strong move!</source>
        <translation>¡Gran jugada!</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Nobody won.</source>
        <translation>Nadie ganó.</translation>
    </message>
    <message>
        <source>It was too late.</source>
        <translation>Ya era tarde.</translation>
    </message>
    <message>
        <source>No move could help.</source>
        <translation>Ninguna jugada servía.</translation>
    </message>
    <message>
        <source>Good, but you can win faster.</source>
        <translation>Bien, pero puedes ganar antes.</translation>
    </message>
    <message>
        <source>Almost! Go here.</source>
        <translation>¡Casi! Juega aquí.</translation>
    </message>
    <message>
        <source>You get two ways to win.</source>
        <translation>Tendrás dos formas de ganar.</translation>
    </message>
    <message>
        <source>Two ways to win!</source>
        <translation>¡Dos formas de ganar!</translation>
    </message>
    <message>
        <source>That is called a fork.</source>
        <translation>Eso se llama doble amenaza.</translation>
    </message>
    <message>
        <source>The dotted move was better.</source>
        <translation>La jugada de puntitos era mejor.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play tic-tac-toe.</source>
        <translation>Juega al tres en raya.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Language for this run: %1.</source>
        <translation>Idioma, solo por esta vez: %1.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>código</translation>
    </message>
    <message>
        <source>Play against: human, beginner, easy, medium, hard or perfect.</source>
        <translation>Rival: human, beginner, easy, medium, hard o perfect.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>side</source>
        <translation>ficha</translation>
    </message>
    <message>
        <source>The computer&apos;s pause in milliseconds, for this run.</source>
        <translation>La pausa de la máquina en milisegundos, solo por esta vez.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Make this run&apos;s random choices repeatable.</source>
        <translation>Permite repetir las elecciones al azar de esta sesión.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 Prueba con --help.</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un número entero de 0 a %1</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Expected: %3.</source>
        <translation>--%1 no puede ser «%2». Se admite: %3.</translation>
    </message>
    <message>
        <source>Your mark against the computer: x or o.</source>
        <translation>Tu ficha contra la máquina: x u o.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot open a window. Start the game from a desktop. (%1)</source>
        <translation>No se puede abrir una ventana. Inicia el juego desde un escritorio. (%1)</translation>
    </message>
</context>
<context>
    <name>Exploration</name>
    <message>
        <source>%1 has one mark too many.</source>
        <translation>A %1 le sobra una ficha.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n marks too many.</source>
        <translation>
            <numerusform>A %1 le sobra %n ficha.</numerusform>
            <numerusform>A %1 le sobran %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both have a line, but the game ends with the first.</source>
        <translation>Los dos tienen una línea, pero la partida acaba con la primera.</translation>
    </message>
    <message>
        <source>Play went on after %1 had won.</source>
        <translation>Se siguió jugando cuando %1 ya había ganado.</translation>
    </message>
</context>
<context>
    <name>ExploreScreen</name>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Set up a board</source>
        <translation>Preparar tablero</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Le toca a O</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Explorando</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>«Deshacer» trae de vuelta el tablero que estabas preparando.</translation>
    </message>
    <message>
        <source>Undo brings back what you explored last.</source>
        <translation>«Deshacer» trae de vuelta lo último que exploraste.</translation>
    </message>
    <message>
        <source>Play both sides. Each cell shows who can win.</source>
        <translation>Juega con X y con O. Cada casilla dice quién puede ganar.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>There is no cell %1. Type a number from 1 to 9.</source>
        <translation>No hay casilla %1. Escribe un número del 1 al 9.</translation>
    </message>
    <message>
        <source>%1 has already taken cell %2. Choose an empty cell.</source>
        <translation>La casilla %2 ya es de %1. Elige una libre.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>Esta partida ha terminado.</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>Espera a que juegue la máquina.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>No se puede leer este archivo: %1</translation>
    </message>
    <message>
        <source>A newer version of the game wrote %1</source>
        <translation>Una versión más nueva del juego escribió %1</translation>
    </message>
    <message>
        <source>This is the game&apos;s own file: %1</source>
        <translation>Ese es el archivo del propio juego: %1</translation>
    </message>
    <message>
        <source>This file is over the size limit: %1</source>
        <translation>Este archivo supera el tamaño máximo: %1</translation>
    </message>
    <message>
        <source>This link leads nowhere: %1</source>
        <translation>Este enlace no lleva a ningún sitio: %1</translation>
    </message>
    <message>
        <source>It may not write in the folder %1</source>
        <translation>No tiene permiso para escribir en la carpeta %1</translation>
    </message>
    <message>
        <source>The disk may be full at %1</source>
        <translation>Puede que el disco esté lleno en %1</translation>
    </message>
    <message>
        <source>It cannot replace this lock file, so please delete it: %1</source>
        <translation>No se puede reemplazar este archivo de bloqueo; bórralo, por favor: %1</translation>
    </message>
    <message>
        <source>This is not a regular file, so it cannot be read: %1</source>
        <translation>Esto no es un archivo normal, así que no se puede leer: %1</translation>
    </message>
    <message>
        <source>This should be a folder, but is not: %1</source>
        <translation>Esto debería ser una carpeta, y no lo es: %1</translation>
    </message>
    <message>
        <source>This file is read-only: %1</source>
        <translation>Este archivo es de solo lectura: %1</translation>
    </message>
    <message>
        <source>The system says “%2” about %1</source>
        <translation>El sistema dice «%2» sobre %1</translation>
    </message>
    <message>
        <source>Another window is holding %1</source>
        <translation>Otra ventana está usando %1</translation>
    </message>
    <message>
        <source>%1 should be a section in { }, not “%2”.</source>
        <translation>%1 debe ser una sección entre { }, no «%2».</translation>
    </message>
    <message>
        <source>%1 has an illegal move, “%2”.</source>
        <translation>%1 tiene una jugada no permitida: «%2».</translation>
    </message>
    <message>
        <source>%1 has an impossible task, “%2”.</source>
        <translation>%1 tiene un ejercicio imposible: «%2».</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a known part, or is there twice.</source>
        <translation>En %1, «%2» no se reconoce o está dos veces.</translation>
    </message>
    <message>
        <source>%1 should be a list in [ ], not “%2”.</source>
        <translation>%1 debe ser una lista entre [ ], no «%2».</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 tiene demasiados elementos.</translation>
    </message>
    <message>
        <source>%1 should be a whole number from 0 to %3, not “%2”.</source>
        <translation>%1 debe ser un número entero de 0 a %3, no «%2».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 has lost a letter, “%2”, as the file is not saved as UTF-8.</source>
        <translation>%1 ha perdido una letra, «%2», porque el archivo no está guardado como UTF-8.</translation>
    </message>
    <message>
        <source>%1 should be a name of at most %3 letters, not “%2”.</source>
        <translation>%1 debe ser un nombre de %3 letras como mucho, no «%2».</translation>
    </message>
    <message>
        <source>%1 should be one of %3, not “%2”.</source>
        <translation>%1 no puede ser «%2». Se admite: %3.</translation>
    </message>
    <message>
        <source>%1 has the same names twice.</source>
        <translation>%1 tiene los mismos nombres dos veces.</translation>
    </message>
    <message>
        <source>%1 has a game that is not finished.</source>
        <translation>%1 tiene una partida sin terminar.</translation>
    </message>
    <message>
        <source>It is over the size limit of %1 bytes.</source>
        <translation>Supera el máximo de %1 bytes.</translation>
    </message>
    <message>
        <source>The record on line %1 is lost.</source>
        <translation>Se ha perdido el registro de la línea %1.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a whole, finished game.</source>
        <translation>En %1, «%2» no es una partida entera y terminada.</translation>
    </message>
    <message>
        <source>%1 is not a known kind of record.</source>
        <translation>%1 no es un tipo de registro conocido.</translation>
    </message>
    <message>
        <source>It stops being JSON at line %1.</source>
        <translation>Deja de ser JSON en la línea %1.</translation>
    </message>
    <message>
        <source>It does not hold Tic-Tac-Toe games.</source>
        <translation>No contiene partidas de tres en raya.</translation>
    </message>
    <message>
        <source>%1 should be a guest&apos;s id, not “%2”.</source>
        <translation>%1 debe ser el identificador de una visita, no «%2».</translation>
    </message>
</context>
<context>
    <name>FileErrors</name>
    <message>
        <source>More is wrong in: %1.</source>
        <translation>Hay más errores en: %1.</translation>
    </message>
</context>
<context>
    <name>FinalTestScreen</name>
    <message>
        <source>Final test</source>
        <translation>Prueba final</translation>
    </message>
    <message>
        <source>Play whole games with no help, as X and then as O. You don&apos;t have to win: a draw is fine.</source>
        <translation>Juega partidas enteras sin ayuda, primero con X y luego con O. No hace falta ganar: con empatar basta.</translation>
    </message>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Pulsa Intro para seguir.</translation>
    </message>
    <message>
        <source>Not quite: your games as %1 begin again</source>
        <translation>Casi: vuelves a empezar con %1</translation>
    </message>
    <message>
        <source>You have passed as %1.</source>
        <translation>Lo has logrado con %1.</translation>
    </message>
    <message>
        <source>Your medal</source>
        <translation>Tu medalla</translation>
    </message>
    <message>
        <source>Traps left: %1</source>
        <translation>Trampas que faltan: %1</translation>
    </message>
    <message>
        <source>Get past my traps!</source>
        <translation>¡Evita mis trampas!</translation>
    </message>
    <message>
        <source>A win or a draw is fine.</source>
        <translation>Vale ganar o empatar.</translation>
    </message>
    <message>
        <source>Your games as %1 begin again.</source>
        <translation>Vuelves a empezar con %1.</translation>
    </message>
    <message>
        <source>Yes, that is the move!</source>
        <translation>¡Sí, esa es la jugada!</translation>
    </message>
    <message>
        <source>You didn&apos;t lose!</source>
        <translation>¡No has perdido!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Stay safe!</source>
        <translation>¡Con cuidado!</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>After a refusal, and after each turn, it goes back to the top.</source>
        <translation>Después de cada turno, o si la jugada no vale, vuelve al principio.</translation>
    </message>
    <message>
        <source>Refused: not a number</source>
        <translation>No: no es un número</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>Wait for a move</source>
        <translation>Esperar una jugada</translation>
    </message>
    <message>
        <source>Is the move allowed?</source>
        <translation>¿Vale la jugada?</translation>
    </message>
    <message>
        <source>Put the mark down</source>
        <translation>Poner la ficha</translation>
    </message>
    <message>
        <source>Is one of the eight lines complete?</source>
        <translation>¿Está completa una de las 8 líneas?</translation>
    </message>
    <message>
        <source>Is the board full?</source>
        <translation>¿Está lleno el tablero?</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>Le toca al otro jugador</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>That mark wins</source>
        <translation>Gana esa ficha</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Es empate</translation>
    </message>
    <message>
        <source>Refused: no such cell</source>
        <translation>No: no hay tal casilla</translation>
    </message>
    <message>
        <source>Refused: cell taken</source>
        <translation>No: casilla ocupada</translation>
    </message>
    <message>
        <source>Refused: game over</source>
        <translation>No: partida terminada</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>No vale</translation>
    </message>
    <message>
        <source>1 2 3 4 5 6 7 8</source>
        <extracomment>Each of these takes the place of the %1 in &quot;Line %1 of 8.&quot; Keep one space between them.</extracomment>
        <translation>1 2 3 4 5 6 7 8</translation>
    </message>
    <message>
        <source>Line %1 of 8.</source>
        <translation>Línea %1 de 8.</translation>
    </message>
    <message>
        <source>The list of moves is empty.</source>
        <translation>La lista de jugadas está vacía.</translation>
    </message>
    <message>
        <source>The list of moves: %1.</source>
        <translation>La lista de jugadas: %1.</translation>
    </message>
    <message>
        <source>Its length is %1.</source>
        <translation>Su longitud es %1.</translation>
    </message>
    <message>
        <source>The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, which makes %3.</source>
        <translation>No se sabe el orden de las jugadas, así que se cuentan las fichas. X tiene %1 y O tiene %2, en total %3.</translation>
    </message>
    <message>
        <source>The game is over, so it is nobody&apos;s turn.</source>
        <translation>La partida ha terminado, así que no le toca a nadie.</translation>
    </message>
    <message>
        <source>That is even and %1 started, so it is %2&apos;s turn.</source>
        <translation>Es par y empezó %1, así que le toca a %2.</translation>
    </message>
    <message>
        <source>That is odd and %1 started, so it is %2&apos;s turn.</source>
        <translation>Es impar y empezó %1, así que le toca a %2.</translation>
    </message>
    <message>
        <source>The last move again. The game is not over, %1 is from 1 to 9, and that cell is empty, so the move is allowed.</source>
        <translation>Otra vez la última jugada. La partida sigue, %1 está entre 1 y 9 y esa casilla está libre, así que vale.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, so that mark goes into cell %2. Only now does the count of moves go up.</source>
        <translation>Le toca a %1, así que esa ficha va a la casilla %2. Solo ahora sube la cuenta de jugadas.</translation>
    </message>
    <message>
        <source>Cells %1 all hold %2, so this line is a win.</source>
        <translation>Las casillas %1 tienen todas %2, así que esta línea gana.</translation>
    </message>
    <message>
        <source>Cells %1 are all the same, but they are empty and belong to nobody, so this line is no win.</source>
        <translation>Las casillas %1 son iguales, pero están libres y no son de nadie, así que esta línea no gana.</translation>
    </message>
    <message>
        <source>Cells %1 are not all the same (%2), so this line is no win.</source>
        <translation>Las casillas %1 no son todas iguales (%2), así que esta línea no gana.</translation>
    </message>
    <message>
        <source>A move needs an empty cell, in a game that is not over. The list and the turn stay as they were, and the program waits again.</source>
        <translation>Una jugada necesita una casilla libre, en una partida sin terminar. La lista y el turno no cambian, y el programa vuelve a esperar.</translation>
    </message>
    <message>
        <source>The ninth move completes a line and fills the board. The lines are checked first, so %1 wins. Asking “Is the board full?” first would call this a draw.</source>
        <translation>La novena jugada completa una línea y llena el tablero. Las líneas se miran antes, así que gana %1. Preguntar primero «¿Está lleno el tablero?» lo daría por empate.</translation>
    </message>
    <message>
        <source>A line is complete. So %1 wins, and the game ends.</source>
        <translation>Hay una línea completa. Así que gana %1, y la partida termina.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is full, so it is a draw.</source>
        <translation>No hay ninguna línea completa y el tablero está lleno, así que es un empate.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is not full, so the game goes on.</source>
        <translation>No hay ninguna línea completa y el tablero no está lleno, así que la partida sigue.</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so this line is no win.</source>
        <translation>La casilla %1 está libre, así que esta línea no gana.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>empty</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>arriba en medio</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>en medio a la izquierda</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>en medio a la derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>abajo en medio</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>fila de arriba</translation>
    </message>
    <message>
        <source>middle row</source>
        <translation>fila del medio</translation>
    </message>
    <message>
        <source>bottom row</source>
        <translation>fila de abajo</translation>
    </message>
    <message>
        <source>left column</source>
        <translation>columna izquierda</translation>
    </message>
    <message>
        <source>middle column</source>
        <translation>columna del medio</translation>
    </message>
    <message>
        <source>right column</source>
        <translation>columna derecha</translation>
    </message>
    <message>
        <source>downhill line</source>
        <translation>diagonal que baja</translation>
    </message>
    <message>
        <source>uphill line</source>
        <translation>diagonal que sube</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>la fila de arriba</translation>
    </message>
    <message>
        <source>the middle row</source>
        <translation>la fila del medio</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>la fila de abajo</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>la columna izquierda</translation>
    </message>
    <message>
        <source>the middle column</source>
        <translation>la columna del medio</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>la columna derecha</translation>
    </message>
    <message>
        <source>the downhill line</source>
        <translation>la diagonal que baja</translation>
    </message>
    <message>
        <source>the uphill line</source>
        <translation>la diagonal que sube</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>It tries to let you win.</source>
        <translation>Intenta dejarte ganar.</translation>
    </message>
    <message>
        <source>It takes a win when it sees one.</source>
        <translation>Si puede ganar, gana.</translation>
    </message>
    <message>
        <source>It takes a win, and blocks yours.</source>
        <translation>Gana si puede, y te bloquea.</translation>
    </message>
    <message>
        <source>It never loses.</source>
        <translation>Nunca pierde.</translation>
    </message>
    <message>
        <source>Play as X</source>
        <translation>Juegas con X</translation>
    </message>
    <message>
        <source>Play as O</source>
        <translation>Juegas con O</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>Le toca al jugador %1</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>¡Gana el jugador %1!</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An opponent&apos;s name and its level: &quot;Fox (Medium)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Entre dos</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>acts</comment>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>acts</comment>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>acts</comment>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>acts</comment>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>acts</comment>
        <translation>Robot</translation>
    </message>
    <message>
        <source>It starts well, and looks for two ways to win.</source>
        <translation>Empieza bien y busca dos formas de ganar.</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>&amp;Empezar por turnos</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play the cell with that number</source>
        <translation>Jugar en la casilla con ese número</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>Moverse por el tablero</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Play the outlined cell</source>
        <translation>Jugar en la casilla con recuadro</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Ir adelante o atrás en un repaso</translation>
    </message>
    <message>
        <source>A question mark means a bad move.</source>
        <translation>El signo «?» marca una mala jugada.</translation>
    </message>
    <message>
        <source>The numbers in circles show the order of the moves.</source>
        <translation>Los números en un círculo dan el orden de las jugadas.</translation>
    </message>
    <message>
        <source>A grey mark with a bar is a move that will not happen.</source>
        <translation>Una ficha gris con una raya es una jugada que no se hará.</translation>
    </message>
    <message>
        <source>X goes first. Take turns to mark an empty cell. The first to get three in a row, across, down or diagonally, wins. If the board fills up and nobody has three in a row, it is a draw.</source>
        <translation>Empieza X. Por turnos, cada cual pone su ficha en una casilla libre. Gana quien haga primero tres en raya: de lado a lado, de arriba abajo o en diagonal. Si el tablero se llena y nadie lo logra, hay empate.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>The coach&apos;s signs</source>
        <translation>Las señales del entrenador</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>Cómo no perder nunca</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>Acerca de Tres en raya</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;The classic game of three in a row.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. It uses Qt under the GNU LGPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Tres en raya %1&lt;/h3&gt;&lt;p&gt;El juego de toda la vida.&lt;/p&gt;&lt;p&gt;Software libre con licencia MIT. Usa Qt con la licencia GNU LGPL, versión 3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Opponents and stars</source>
        <translation>Rivales y estrellas</translation>
    </message>
    <message>
        <source>In a review, a question mark shows a mistake. A clock means that you could have won sooner.</source>
        <translation>En la fila de jugadas de un repaso, el signo «?» marca un error. Un reloj dice que se podía ganar antes.</translation>
    </message>
    <message>
        <source>A dotted mark is a move that nobody has made yet. A tick means a good move.</source>
        <translation>Una ficha de puntitos es una jugada que nadie ha hecho aún. Un visto bueno marca una buena jugada.</translation>
    </message>
    <message>
        <source>A pale band shows the line that matters.</source>
        <translation>Una banda clara muestra la línea que importa.</translation>
    </message>
    <message>
        <source>Pick a face at the top of the window to play the computer. Beat an opponent to earn its star. Nobody can beat Robot, so a draw earns its star.</source>
        <translation>Elige una cara arriba en la ventana para jugar contra la máquina. Gana a un rival para llevarte su estrella. Nadie puede ganar a Robot, así que con él basta empatar.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
</context>
<context>
    <name>HowItWorksScreen</name>
    <message>
        <source>How It Works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>Show a win on move 9</source>
        <translation>Ejemplo: jugada 9</translation>
    </message>
    <message>
        <source>1. What the program remembers: the list of moves</source>
        <translation>1. Lo que recuerda: la lista de jugadas</translation>
    </message>
    <message>
        <source>In your own program, a move counter does the same job: round % 2.</source>
        <translation>Un programa con un contador de rondas, desde 0, hace lo mismo con round % 2.</translation>
    </message>
    <message>
        <source>2. What it does with each move, in this order</source>
        <translation>2. Lo que hace con cada jugada, en este orden</translation>
    </message>
    <message>
        <source>3. The eight lines that it checks</source>
        <translation>3. Las ocho líneas que comprueba</translation>
    </message>
    <message>
        <source>Complete: all three equal, and not empty.</source>
        <translation>Completa: las tres iguales y ocupadas.</translation>
    </message>
    <message>
        <source>The real code</source>
        <translation>El código real</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Le toca a O</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The loop goes on, since one move can complete two.</source>
        <translation>El bucle sigue, porque una jugada puede completar dos.</translation>
    </message>
    <message>
        <source>Play for both X and O, or paste a board of your own. Step goes through the code.</source>
        <translation>Juega por X y por O, o pega un tablero tuyo. «Paso» recorre el código.</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>Este tablero es imposible</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>No line is complete. The board has %1 of 9 marks.</source>
        <translation>No hay ninguna línea completa. El tablero tiene %1 de 9 fichas.</translation>
    </message>
    <message>
        <source>The list and the turn stay as they were, and the program waits again.</source>
        <translation>La lista y el turno no cambian, y el programa vuelve a esperar.</translation>
    </message>
</context>
<context>
    <name>LessonListScreen</name>
    <message>
        <source>Say whose lessons these are</source>
        <translation>Decir de quién son las lecciones</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>%1&apos;s lessons</source>
        <translation>Lecciones de %1</translation>
    </message>
    <message>
        <source>The guest&apos;s lessons</source>
        <translation>Lecciones de la visita</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>Aprende a ganar</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start the Course Again</source>
        <translation>Empezar el curso de nuevo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ahora toca: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Nombre…</translation>
    </message>
    <message numerus="yes">
        <source>%n to redo</source>
        <translation>
            <numerusform>%n por repetir</numerusform>
            <numerusform>%n por repetir</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Lograda</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezada</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>Nunca pierdas</translation>
    </message>
    <message>
        <source>There are no mistakes of yours to fix.</source>
        <translation>No tienes errores que arreglar.</translation>
    </message>
    <message>
        <source>You passed them all!</source>
        <translation>¡Las has logrado todas!</translation>
    </message>
    <message>
        <source>Learn five rules!</source>
        <translation>¡Aprende cinco reglas!</translation>
    </message>
    <message>
        <source>Then nobody can beat you.</source>
        <translation>Así nadie podrá ganarte.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Pulsa Intro para seguir.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n to go</source>
        <translation>
            <numerusform>%1: queda %n</numerusform>
            <numerusform>%1: quedan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>Press Enter to try again.</source>
        <translation>Pulsa Intro para intentarlo otra vez.</translation>
    </message>
    <message>
        <source>You are %1. Type the number of a ticked cell: %2.</source>
        <translation>Juegas con %1. Escribe el número de una casilla con visto bueno: %2.</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>¡Lección lograda!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>¡Buena jugada!</translation>
    </message>
    <message>
        <source>You can try this one again later.</source>
        <translation>Podrás repetirlo más tarde.</translation>
    </message>
    <message>
        <source>Now try it on your own.</source>
        <translation>Ahora prueba sin ayuda.</translation>
    </message>
    <message>
        <source>Now win!</source>
        <translation>¡Ahora gana!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñamelo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play a dotted mark.</source>
        <translation>Juega en una ficha de puntitos.</translation>
    </message>
    <message>
        <source>You did not lose!</source>
        <translation>¡No has perdido!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>¡Sigue así!</translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>¡Vas bien!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Win</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>You are %1. Find the win.</source>
        <translation>Juegas con %1. ¿Dónde ganas?</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>You are %1. Find the block.</source>
        <translation>Juegas con %1. ¿Dónde hay que bloquear?</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>Prueba final</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>Doble amenaza</translation>
    </message>
    <message>
        <source>You are %1. Make a fork, two ways to win at once, and then win.</source>
        <translation>Juegas con %1. Crea una doble amenaza (dos formas de ganar a la vez) y gana.</translation>
    </message>
    <message>
        <source>A fork is two ways to win at once.</source>
        <translation>Una doble amenaza son dos formas de ganar a la vez.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>Evita amenazas</translation>
    </message>
    <message>
        <source>You are %1. Don&apos;t let the computer make a fork, two ways to win at once.</source>
        <translation>Juegas con %1. No dejes que la máquina cree una doble amenaza (dos formas de ganar a la vez).</translation>
    </message>
    <message>
        <source>Look for the cell where they could make a fork.</source>
        <translation>Busca dónde podrían hacerte una doble amenaza.</translation>
    </message>
    <message>
        <source>Win in three</source>
        <translation>Gana en tres</translation>
    </message>
    <message>
        <source>You are %1. Win in three moves, whatever the computer does.</source>
        <translation>Juegas con %1. Gana en tres jugadas, haga lo que haga la máquina.</translation>
    </message>
    <message>
        <source>First make them block, then make a fork, and then win.</source>
        <translation>Haz que te bloqueen, crea una doble amenaza y gana.</translation>
    </message>
    <message>
        <source>You are %1. Get through the whole game without losing.</source>
        <translation>Juegas con %1. Llega al final sin perder.</translation>
    </message>
    <message>
        <source>You are %1. This is a trap: some moves here lose. Play one that does not.</source>
        <translation>Juegas con %1. Esto es una trampa: algunas jugadas pierden. Haz una que no pierda.</translation>
    </message>
    <message>
        <source>You are %1. You went wrong here in one of your games. Find a better move.</source>
        <translation>Juegas con %1. Aquí fallaste en una de tus partidas. Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>At every move, start from rule 1, and follow the first rule that fits. If none fits, take any empty cell. A line is a row, a column or a diagonal.</source>
        <translation>En cada jugada, empieza por la regla 1 y cumple la primera que se pueda aplicar. Si no hay ninguna, toma cualquier casilla libre. Una línea es una fila, una columna o una diagonal.</translation>
    </message>
    <message>
        <source>If you have two marks in one line and its third cell is empty, take it and win.</source>
        <translation>Si tienes dos fichas en una línea y la casilla que falta está libre, tómala y gana.</translation>
    </message>
    <message>
        <source>If they have two marks in one line and its third cell is empty, take it to block.</source>
        <translation>Si tu rival tiene dos fichas en una línea y la casilla que falta está libre, tómala para bloquear.</translation>
    </message>
    <message>
        <source>If the centre is empty, take it.</source>
        <translation>Si el centro está libre, tómalo.</translation>
    </message>
    <message>
        <source>If you have the centre and they have two diagonally opposite corners, take a side: the middle cell of an edge.</source>
        <translation>Si tienes el centro y tu rival dos esquinas opuestas en diagonal, toma un lado: la casilla del medio de un borde.</translation>
    </message>
    <message>
        <source>Take an empty corner that touches one of their marks; if none does, take any empty corner.</source>
        <translation>Toma una esquina libre que toque una ficha rival; solo si no existe tal esquina, toma otra esquina libre.</translation>
    </message>
    <message>
        <source>You are %1. Use the five rules.</source>
        <translation>Juegas con %1. Usa las cinco reglas.</translation>
    </message>
    <message>
        <source>Use the rule!</source>
        <translation>¡Usa la regla!</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>¿Puedes ganar?</translation>
    </message>
    <message>
        <source>Can you block?</source>
        <translation>¿Puedes bloquear?</translation>
    </message>
    <message>
        <source>Can you make a fork?</source>
        <translation>¡Haz una doble amenaza!</translation>
    </message>
    <message>
        <source>Get two ways to win.</source>
        <translation>Busca dos formas de ganar.</translation>
    </message>
    <message>
        <source>Can you stop a fork?</source>
        <translation>¡Evita la doble amenaza!</translation>
    </message>
    <message>
        <source>Don&apos;t let them get two ways to win.</source>
        <translation>No le dejes dos formas de ganar.</translation>
    </message>
    <message>
        <source>Win in three moves!</source>
        <translation>¡Gana en tres jugadas!</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>Empieza bien</translation>
    </message>
    <message>
        <source>Don&apos;t lose this game!</source>
        <translation>¡No pierdas esta partida!</translation>
    </message>
    <message>
        <source>45 traps</source>
        <translation>45 trampas</translation>
    </message>
    <message>
        <source>Watch out, a trap!</source>
        <translation>¡Ojo, una trampa!</translation>
    </message>
    <message>
        <source>Find a safe move.</source>
        <translation>Busca una jugada segura.</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Find a better move!</source>
        <translation>¡Busca una jugada mejor!</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>Esto es de una partida tuya.</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Regla %1: %2</translation>
    </message>
    <message>
        <source>Two in a line? Win!</source>
        <translation>¿Dos en línea? ¡Gana!</translation>
    </message>
    <message>
        <source>Play the dotted mark.</source>
        <translation>Juega en la ficha de puntitos.</translation>
    </message>
    <message>
        <source>They have two? Block!</source>
        <translation>¿Tiene dos? ¡Bloquea!</translation>
    </message>
    <message>
        <source>Take the centre!</source>
        <translation>¡Toma el centro!</translation>
    </message>
    <message>
        <source>But win or block first.</source>
        <translation>Pero antes, gana o bloquea.</translation>
    </message>
    <message>
        <source>Take a side!</source>
        <translation>¡Toma un lado!</translation>
    </message>
    <message>
        <source>If you are between their corners.</source>
        <translation>Si estás entre sus esquinas.</translation>
    </message>
    <message>
        <source>Take a corner!</source>
        <translation>¡Toma una esquina!</translation>
    </message>
    <message>
        <source>Next to them, if you can.</source>
        <translation>Junto a su ficha, si puedes.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>Ri&amp;val</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Ask the coach for a move, and why; again for the next step</source>
        <translation>Pedir al entrenador una jugada y saber por qué; otra vez, para el paso siguiente</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>&amp;Repasar la partida</translation>
    </message>
    <message>
        <source>Review a finished game</source>
        <translation>Repasar una partida terminada</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Seguir las lecciones</translation>
    </message>
    <message>
        <source>&amp;Final Test</source>
        <translation>Prueba &amp;final</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>&amp;Empezar por turnos</translation>
    </message>
    <message>
        <source>Name for &amp;X…</source>
        <translation>Nombre de &amp;X…</translation>
    </message>
    <message>
        <source>&amp;Name for O…</source>
        <translation>Nombre de &amp;O…</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy the board, as a picture and as text</source>
        <translation>Copiar el tablero como imagen y como texto</translation>
    </message>
    <message>
        <source>&amp;Paste a Board or Game</source>
        <translation>&amp;Pegar un tablero o una partida</translation>
    </message>
    <message>
        <source>Paste a board or a list of moves</source>
        <translation>Pegar un tablero o una lista de jugadas</translation>
    </message>
    <message>
        <source>&amp;Past Games</source>
        <translation>Partidas &amp;anteriores</translation>
    </message>
    <message>
        <source>Choose a past game to review</source>
        <translation>Elegir una partida anterior para repasarla</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Explorar</translation>
    </message>
    <message>
        <source>Try out moves from this board</source>
        <translation>Probar jugadas desde este tablero</translation>
    </message>
    <message>
        <source>&amp;Back to Game</source>
        <translation>&amp;Volver a la partida</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Deshacer una jugada</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>Volver a poner lo que quitó «Deshacer»</translation>
    </message>
    <message>
        <source>&amp;One Step Back</source>
        <translation>&amp;Un paso atrás</translation>
    </message>
    <message>
        <source>Go back to where you just were</source>
        <translation>Volver a donde estabas</translation>
    </message>
    <message>
        <source>Reset S&amp;core…</source>
        <translation>&amp;Borrar el marcador…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Empezar otra partida</translation>
    </message>
    <message>
        <source>&amp;Speak the Board</source>
        <translation>&amp;Leer el tablero</translation>
    </message>
    <message>
        <source>Put the board and the score into words</source>
        <translation>Describir el tablero y el marcador</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Ocupar toda la pantalla</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>&amp;Acerca de Tres en raya</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>Your unfinished game is back.</source>
        <translation>Aquí está tu partida sin terminar.</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>See, choose and rename the players</source>
        <translation>Ver a los jugadores, elegirlos y cambiarles el nombre</translation>
    </message>
    <message>
        <source>To play, type a cell&apos;s number, from 1 to 9, or use the arrow keys and Enter. %1 reads the board, %2 opens the lessons, and %3 is help.</source>
        <translation>Para jugar, escribe el número de una casilla, del 1 al 9, o usa las flechas e Intro. %1 lee el tablero, %2 abre las lecciones y la ayuda está en %3.</translation>
    </message>
    <message>
        <source>How It &amp;Works</source>
        <translation>Cómo &amp;funciona</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Fichas</translation>
    </message>
    <message>
        <source>&amp;Names and Score</source>
        <translation>Nombres y &amp;marcador</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>To play the computer, Tab to the row of opponents.</source>
        <translation>Para jugar contra la máquina, ve con el tabulador a la fila de rivales.</translation>
    </message>
</context>
<context>
    <name>MedalScreen</name>
    <message>
        <source>Medal</source>
        <translation>Medalla</translation>
    </message>
    <message>
        <source>Medal for %1</source>
        <translation>Medalla de %1</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>You passed the final test!</source>
        <translation>¡Has pasado la prueba final!</translation>
    </message>
    <message>
        <source>Use the first rule you can</source>
        <translation>Usa la primera regla que puedas</translation>
    </message>
    <message>
        <source>Play Robot</source>
        <translation>Contra Robot</translation>
    </message>
    <message>
        <source>Copy My Medal</source>
        <translation>Copiar mi medalla</translation>
    </message>
    <message>
        <source>Save My Medal to Print…</source>
        <translation>Guardar mi medalla para imprimir…</translation>
    </message>
    <message>
        <source>Take the Test Again</source>
        <translation>Repetir la prueba</translation>
    </message>
    <message>
        <source>You can&apos;t be beaten!</source>
        <translation>¡Nadie te gana!</translation>
    </message>
    <message>
        <source>%1 can&apos;t be beaten!</source>
        <translation>¡Nadie le gana a %1!</translation>
    </message>
    <message>
        <source>Play like that, and you will never lose.</source>
        <translation>Juega así y nunca perderás.</translation>
    </message>
    <message>
        <source>Save My Medal</source>
        <translation>Guardar mi medalla</translation>
    </message>
    <message>
        <source>Your medal is ready to print: %1</source>
        <translation>Tu medalla está lista para imprimir: %1</translation>
    </message>
    <message>
        <source>Your medal cannot be saved as %1: %2</source>
        <translation>No se puede guardar tu medalla como %1: %2</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>¡Lo has logrado!</translation>
    </message>
    <message>
        <source>Click a rule to read it.</source>
        <translation>Haz clic en una regla para leerla.</translation>
    </message>
</context>
<context>
    <name>NameEdit</name>
    <message>
        <source>Names used before</source>
        <translation>Nombres ya usados</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>Todos los jugadores…</translation>
    </message>
    <message>
        <source>New player: %1</source>
        <translation>Nuevo jugador: %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Cambiar el nombre %1 por %2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>New game.</source>
        <translation>Partida nueva.</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>Última jugada: %1</translation>
    </message>
    <message>
        <source>%1 took %2, %3.</source>
        <extracomment>Who acts, a cell&apos;s number and its place: &quot;X took 5, centre.&quot;</extracomment>
        <translation>%1 ha jugado en la %2, %3.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>The text is longer than %1 KiB.</source>
        <translation>El texto pasa de %1 KiB.</translation>
    </message>
    <message>
        <source>The clipboard gave no text.</source>
        <translation>El portapapeles no ha dado ningún texto.</translation>
    </message>
    <message>
        <source>A pair of numbers may be a row and a column, or two moves.</source>
        <translation>Un par de números puede ser una fila y una columna, o dos jugadas.</translation>
    </message>
    <message>
        <source>These numbers may count the cells from 0 or from 1. If it is from 1, leave out the brackets.</source>
        <translation>Estos números pueden contar las casillas desde 0 o desde 1. Si es desde 1, quita los corchetes o paréntesis.</translation>
    </message>
    <message>
        <source>These numbers may all be cells, or some may count the moves.</source>
        <translation>Estos números pueden ser todos casillas, o algunos pueden numerar las jugadas.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>No hay casilla %1.</translation>
    </message>
    <message>
        <source>Cell %1 is played after the game is over.</source>
        <translation>Se juega en la casilla %1 con la partida ya terminada.</translation>
    </message>
    <message>
        <source>Cell %1 is played twice.</source>
        <translation>Se juega dos veces en la casilla %1.</translation>
    </message>
    <message>
        <source>There is no board in it, and no list of moves.</source>
        <translation>No contiene ningún tablero ni una lista de jugadas.</translation>
    </message>
    <message>
        <source>There were several boards. This is the last.</source>
        <translation>Había varios tableros. Este es el último.</translation>
    </message>
    <message>
        <source>The moves do not lead to the board that comes with them.</source>
        <translation>Las jugadas no llevan al tablero que las acompaña.</translation>
    </message>
    <message>
        <source>“%1” is not part of a board or of a list of moves.</source>
        <translation>«%1» no forma parte de un tablero ni de una lista de jugadas.</translation>
    </message>
    <message>
        <source>A board has nine cells, not %1.</source>
        <translation>Un tablero tiene nueve casillas, no %1.</translation>
    </message>
    <message>
        <source>A board has three rows, not %1.</source>
        <translation>Un tablero tiene tres filas, no %1.</translation>
    </message>
    <message>
        <source>A zero here may be an O or an empty cell.</source>
        <translation>Aquí un cero puede ser una O o una casilla libre.</translation>
    </message>
    <message>
        <source>The digit %1 is not in its own cell.</source>
        <translation>El número %1 no está en su casilla.</translation>
    </message>
    <message>
        <source>These numbers do not say which is X, O or an empty cell.</source>
        <translation>Estos números no dicen cuál es X, cuál es O y cuál es una casilla libre.</translation>
    </message>
    <message>
        <source>These look like rows and columns. Give each move as one number, from 1 to 9.</source>
        <translation>Parecen filas y columnas. Escribe cada jugada como un solo número, del 1 al 9.</translation>
    </message>
    <message>
        <source>Spaces do not show for sure which cells are empty. Use a dot for each.</source>
        <translation>Los espacios no indican con certeza qué casillas están libres. Pon un punto en cada una.</translation>
    </message>
    <message>
        <source>Not every row shows three cells. Use a dot for each empty cell.</source>
        <translation>No todas las filas muestran tres casillas. Pon un punto en cada casilla libre.</translation>
    </message>
    <message>
        <source>It could be either player&apos;s turn, so I chose X.</source>
        <translation>Podría tocarle a cualquiera; se supone que mueve X.</translation>
    </message>
    <message>
        <source>A row shows more than three cells. Leave out any legend beside the board.</source>
        <translation>Una fila muestra más de tres casillas. Quita la leyenda que haya junto al tablero.</translation>
    </message>
</context>
<context>
    <name>OpponentButton</name>
    <message>
        <source>You have its star.</source>
        <translation>Ya tienes su estrella.</translation>
    </message>
    <message>
        <source>No star yet.</source>
        <translation>Aún sin estrella.</translation>
    </message>
    <message>
        <source>Play with a friend.</source>
        <translation>Juega con otra persona.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <comment>name</comment>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Get three in a row, and learn never to lose</source>
        <comment>summary</comment>
        <translation>Haz tres en raya y aprende a no perder nunca</translation>
    </message>
    <message>
        <source>noughts;crosses;tictactoe;</source>
        <comment>keywords</comment>
        <translation>gato;tateti;triqui;michi;la vieja;tictactoe;</translation>
    </message>
    <message>
        <source>Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.</source>
        <comment>readme</comment>
        <translation>Ejecuta tictactoe para jugar. Necesita glibc 2.35 o posterior, y X11 o Wayland. Ejecuta add-to-menu.sh para ponerlo en el menú de aplicaciones, donde Wayland encuentra también su icono.</translation>
    </message>
    <message>
        <source>Icon on the desktop</source>
        <comment>desktop-icon</comment>
        <translation>Icono en el escritorio</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is running. Close it, then choose Retry.</source>
        <comment>close-game</comment>
        <translation>Tres en raya está abierto. Ciérralo y elige Reintentar.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>nsis-language</comment>
        <translation>Spanish</translation>
    </message>
    <message>
        <source>Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.</source>
        <comment>description</comment>
        <translation>Juega con otra persona o contra la máquina, y consigue la estrella de cada uno de tus cinco rivales. Un entrenador te da pistas y repasa tus partidas, y un curso corto te enseña a no perder nunca. Se juega con ratón, con teclado y con lector de pantalla.</translation>
    </message>
</context>
<context>
    <name>PastGamesModel</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>Who played X, and who played O.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear list…</source>
        <translation>Vaciar lista…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Take every game off this list? You cannot get them back here. They stay in the saved file, and still count for scores and stars.</source>
        <translation>¿Quitar todas las partidas de esta lista? No podrás volver a verlas aquí. Seguirán guardadas y contarán para los marcadores y las estrellas.</translation>
    </message>
    <message>
        <source>Past games: %1</source>
        <translation>Partidas anteriores: %1</translation>
    </message>
    <message>
        <source>Undo brings back the game that you deleted. The score stays.</source>
        <translation>«Deshacer» trae de vuelta la partida borrada. El marcador no cambia.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Choose a game to review. The last %1 are listed.</source>
        <translation>Elige una partida para repasarla. Aquí están las últimas %1.</translation>
    </message>
</context>
<context>
    <name>PersonText</name>
    <message>
        <source>Second guest</source>
        <translation>Visita 2</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visita</translation>
    </message>
    <message>
        <source>Rules learnt: %1 of %2</source>
        <translation>Reglas aprendidas: %1 de %2</translation>
    </message>
    <message>
        <source>Has the medal</source>
        <translation>Tiene la medalla</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>Estrellas: %1 de %2</translation>
    </message>
    <message>
        <source>Start the course over for %1? Their lessons and medal will go. Their games and stars stay.</source>
        <translation>¿Empezar de nuevo el curso de %1? Perderá sus lecciones y su medalla. Sus partidas y sus estrellas se quedan.</translation>
    </message>
    <message>
        <source>Someone has played as a guest before. Was that you, %1? If so, this becomes yours:</source>
        <translation>Alguien ha jugado antes sin poner su nombre. ¿Eras tú, %1? Si es así, esto será tuyo:</translation>
    </message>
    <message>
        <source>Other lessons passed: %1 of %2</source>
        <translation>Otras lecciones logradas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>All five stars!</source>
        <translation>¡Las cinco estrellas!</translation>
    </message>
    <message>
        <source>Undo brings back your unfinished game.</source>
        <translation>«Deshacer» trae de vuelta tu partida sin terminar.</translation>
    </message>
    <message>
        <source>%1 is X this time, and starts. You swap X and O each game.</source>
        <translation>Esta vez %1 lleva X y empieza. X y O se cambian en cada partida.</translation>
    </message>
    <message>
        <source>%1 is X, and starts.</source>
        <translation>%1 lleva X y empieza.</translation>
    </message>
    <message>
        <source>You won %1&apos;s star!</source>
        <translation>¡Ganaste la estrella de %1!</translation>
    </message>
    <message>
        <source>You keep winning! Try someone harder.</source>
        <translation>¡No paras de ganar! Sube de nivel.</translation>
    </message>
    <message>
        <source>So many draws! Learn a trick to win.</source>
        <translation>¡Cuántos empates! Aprende un truco para ganar.</translation>
    </message>
    <message>
        <source>Good try! A short lesson can help.</source>
        <translation>¡Buen intento! Una lección corta te ayudará.</translation>
    </message>
    <message>
        <source>Just you?</source>
        <translation>¿Solo estás tú?</translation>
    </message>
    <message>
        <source>Click me to play!</source>
        <translation>¡Haz clic en mí y jugamos!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays %1. Press to say who that is.</source>
        <translation>Juega con %1. Pulsa para decir quién es.</translation>
    </message>
    <message>
        <source>Click to say who is playing</source>
        <translation>Haz clic para decir quién juega</translation>
    </message>
</context>
<context>
    <name>PlayerPrompts</name>
    <message>
        <source>Was That You?</source>
        <translation>¿Eras tú?</translation>
    </message>
    <message>
        <source>Reset the score for “%1”? It cannot be brought back. Your stars stay.</source>
        <translation>¿Borrar el marcador de «%1»? No se podrá recuperar. Tus estrellas se quedan.</translation>
    </message>
    <message>
        <source>Reset Score</source>
        <translation>Borrar el marcador</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the left.</source>
        <translation>Cambio de sitio: ahora %1 está a la izquierda.</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the right.</source>
        <translation>Cambio de sitio: ahora %1 está a la derecha.</translation>
    </message>
    <message>
        <source>The player has changed, so the lesson has closed.</source>
        <translation>Ahora juega otra persona, así que la lección se ha cerrado.</translation>
    </message>
    <message>
        <source>You have started over, so the lesson has closed.</source>
        <translation>Has vuelto a empezar, así que la lección se ha cerrado.</translation>
    </message>
    <message>
        <source>Change the name %1 to %2? The stars and lessons stay with this player.</source>
        <translation>¿Cambiar el nombre %1 por %2? Sus estrellas y sus lecciones se quedan.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>The players have just changed. Please try again.</source>
        <translation>Los jugadores acaban de cambiar. Prueba otra vez.</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Added: %1.</source>
        <translation>Se ha añadido a %1.</translation>
    </message>
    <message>
        <source>Players added: %1.</source>
        <translation>Jugadores añadidos: %1.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>Ya en la lista: %1.</translation>
    </message>
    <message>
        <source>Not added: %1.</source>
        <translation>Sin añadir: %1.</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>No se ha añadido nada. %1</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup.</source>
        <translation>Ese archivo no es una copia de seguridad de Tres en raya.</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup, or it is damaged. %1</source>
        <translation>Ese archivo no es una copia de seguridad de Tres en raya, o está dañado. %1</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se ha añadido nada.</translation>
    </message>
    <message>
        <source>Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.</source>
        <translation>Añadido desde la copia de seguridad. Jugadores: %1. Partidas: %2. Lecciones logradas: %3. Medallas: %4.</translation>
    </message>
    <message>
        <source>Everything in that backup was here already.</source>
        <translation>Todo lo de esa copia de seguridad ya estaba aquí.</translation>
    </message>
    <message>
        <source>The backup is damaged, so a part of it may be missing. %1</source>
        <translation>La copia de seguridad está dañada, así que puede faltar una parte. %1</translation>
    </message>
    <message>
        <source>Remove %1? Their name, scores, stars, lessons and medal will go.</source>
        <translation>¿Quitar a %1? Se perderán su nombre, sus marcadores, sus estrellas, sus lecciones y su medalla.</translation>
    </message>
    <message>
        <source>Remove these %1 players? Their names, scores, stars, lessons and medals will go.</source>
        <translation>¿Quitar a estos %1 jugadores? Se perderán sus nombres, marcadores, estrellas, lecciones y medallas.</translation>
    </message>
    <message>
        <source>These old copies of the saved file may hold the name too. They will be deleted, and Undo cannot bring them back: %1</source>
        <translation>Estas copias antiguas del archivo guardado también pueden contener el nombre. Se borrarán, y «Deshacer» no podrá recuperarlas: %1</translation>
    </message>
    <message>
        <source>Since this backup was made, these players have been removed or have started over: %1. Bring back what they had?</source>
        <translation>Después de hacer esta copia de seguridad, estos jugadores se quitaron o empezaron de nuevo: %1. ¿Recuperar lo que tenían?</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>Un nombre puede tener %1 letras como mucho.</translation>
    </message>
    <message>
        <source>The game remembers at most %1 players. To make room, remove some from the list of players.</source>
        <translation>El juego recuerda %1 jugadores como mucho. Para hacer sitio, quita alguno de la lista de jugadores.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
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
        <translation>La máquina</translation>
    </message>
    <message>
        <source>You</source>
        <comment>acts</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>the computer</source>
        <comment>acts</comment>
        <translation>la máquina</translation>
    </message>
    <message>
        <source>you</source>
        <comment>acts</comment>
        <translation>tú</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <translation>Le toca a %1 (%2)</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>Te toca (%1)</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%4 wins %1 · %5 wins %2
Draws %3</source>
        <translation>Victorias: %4 %1 · %5 %2
Empates %3</translation>
    </message>
    <message>
        <source>Wins %1 · Losses %2
Draws %3</source>
        <translation>Victorias %1 · Derrotas %2
Empates %3</translation>
    </message>
    <message>
        <source>X wins %1 · O wins %2
Draws %3</source>
        <translation>Victorias: X %1 · O %2
Empates %3</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>in a message</comment>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>Three in a row: %1.</source>
        <translation>Tres en raya: %1.</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <comment>in a message</comment>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <translation>Le toca a %1 (%2).</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn.</source>
        <translation>Le toca al jugador %1.</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>Te toca (%1).</translation>
    </message>
    <message>
        <source>X: %1. O: %2.</source>
        <translation>X: %1. O: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1. The computer&apos;s wins: %2. Draws: %3.</source>
        <translation>Tus victorias: %1. Las de la máquina: %2. Empates: %3.</translation>
    </message>
    <message>
        <source>Score: %1 for %2, %3 for %4, %5 drawn.</source>
        <extracomment>Each number of wins with its player, and then the draws.</extracomment>
        <translation>Marcador: %2, %1; %4, %3; empates, %5.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>Top row: %1. Middle row: %2. Bottom row: %3.</source>
        <translation>Fila de arriba: %1. Fila del medio: %2. Fila de abajo: %3.</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <comment>the computer</comment>
        <translation>Le toca a %1 (%2)</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <comment>the computer</comment>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>the computer</comment>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <comment>the computer</comment>
        <translation>Le toca a %1 (%2).</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>Añadir jugadores…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Escribe un nombre o pega una lista</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a whole list. Enter once more ends it.</source>
        <translation>Escribe un nombre y pulsa Intro, o pega una lista entera. Para terminar, pulsa Intro otra vez.</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>Nuevo nombre de %1</translation>
    </message>
    <message>
        <source>There is a player called %2 already. Make them one player? All the games and lessons of %1 will then belong to %2.</source>
        <translation>Ya hay alguien que se llama %2. ¿Unir a los dos? Todas las partidas y lecciones de %1 pasarán a ser de %2.</translation>
    </message>
    <message>
        <source>Join Two Players</source>
        <translation>Unir a dos jugadores</translation>
    </message>
    <message>
        <source>%1 is now called %2. Undo takes that back.</source>
        <translation>%1 se llama ahora %2. «Deshacer» lo deja como estaba.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>%1 starts the lessons over. Undo takes that back.</source>
        <translation>%1 empieza las lecciones de nuevo. «Deshacer» lo deja como estaba.</translation>
    </message>
    <message>
        <source>%1 has been removed. Undo takes that back.</source>
        <translation>%1 ya no está en la lista. «Deshacer» lo deja como estaba.</translation>
    </message>
    <message>
        <source>This file cannot be deleted, so please delete it: %1</source>
        <translation>El juego no puede borrar este archivo; bórralo tú: %1</translation>
    </message>
    <message>
        <source>The last change has been taken back.</source>
        <translation>Se ha deshecho el último cambio.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>Jugadores: %1</translation>
    </message>
    <message>
        <source>Copy Progress</source>
        <translation>Copiar el progreso</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Hacer copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 letters.</source>
        <translation>Es demasiado para pegar. Una lista puede tener %L1 filas, %L2 columnas y %L3 letras.</translation>
    </message>
    <message>
        <source>Everyone&apos;s progress is copied. Paste it into a spreadsheet.</source>
        <translation>Se ha copiado el progreso de todos. Pégalo en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Remove Players</source>
        <translation>Quitar jugadores</translation>
    </message>
    <message>
        <source>Something has just changed in another window, so nobody has been removed.</source>
        <translation>Algo acaba de cambiar en otra ventana, así que no se ha quitado a nadie.</translation>
    </message>
    <message>
        <source>%1 players have been removed. Undo takes that back.</source>
        <translation>Se han quitado %1 jugadores. «Deshacer» lo deja como estaba.</translation>
    </message>
    <message>
        <source>I can&apos;t find that name.</source>
        <translation>No encuentro ese nombre.</translation>
    </message>
    <message>
        <source>Press Esc to see everyone.</source>
        <translation>Pulsa Esc para ver a todos.</translation>
    </message>
    <message>
        <source>Pick a player, or several with Ctrl or Shift. Restore only adds: it takes nothing away.</source>
        <translation>Elige a una persona, o a varias con Ctrl o Mayús. «Restaurar» solo añade: no quita nada.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Add players, or press Edit to restore a backup.</source>
        <translation>Nadie ha jugado aún. Añade jugadores, o pulsa «Editar» para restaurar una copia de seguridad.</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>¿Quién juega con %1?</translation>
    </message>
    <message>
        <source>Click your name, or start to type it.</source>
        <translation>Haz clic en tu nombre o empieza a escribirlo.</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>Buscar: %1</translation>
    </message>
</context>
<context>
    <name>ProgressTable</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Rules learnt</source>
        <translation>Reglas aprendidas</translation>
    </message>
    <message>
        <source>Other lessons passed</source>
        <translation>Otras lecciones logradas</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medalla</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Move %1 was the last chance.</source>
        <translation>La última oportunidad fue la jugada %1.</translation>
    </message>
    <message>
        <source>Try from move %1</source>
        <translation>Desde la jugada %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Against Robot</source>
        <translation>Contra Robot</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>Una partida contra %1</translation>
    </message>
    <message>
        <source>It is too late here.</source>
        <translation>Aquí ya es tarde.</translation>
    </message>
    <message>
        <source>They can always win now.</source>
        <translation>Ahora tu rival siempre puede ganar.</translation>
    </message>
    <message>
        <source>Try another move!</source>
        <translation>¡Prueba otra jugada!</translation>
    </message>
    <message>
        <source>This is just for fun.</source>
        <translation>Esto es solo para divertirte.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Turning point</source>
        <translation>Momento clave</translation>
    </message>
    <message>
        <source>Past game</source>
        <translation>Partida anterior</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>No cuenta</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>Partida pegada</translation>
    </message>
    <message>
        <source>Reviewing move %1 of %2</source>
        <translation>Repaso: jugada %1 de %2</translation>
    </message>
    <message>
        <source>You made no mistake in this game.</source>
        <translation>No has fallado en esta partida.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Move %1, by %2</source>
        <translation>Jugada %1, de %2</translation>
    </message>
    <message>
        <source>Move %1, by %2: a mistake</source>
        <translation>Jugada %1, de %2: un error</translation>
    </message>
    <message>
        <source>Move %1, by %2: a slower win</source>
        <translation>Jugada %1, de %2: se podía ganar antes</translation>
    </message>
    <message>
        <source>Nobody made a mistake in this game.</source>
        <translation>Nadie ha fallado en esta partida.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Probar aquí</translation>
    </message>
</context>
<context>
    <name>ScoreLabel</name>
    <message>
        <source>Draws: %1</source>
        <translation>Empates: %1</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Swap X and O</source>
        <translation>Cambiar X y O</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>Nombre de %1</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Empty</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>Este tablero es imposible</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>«Deshacer» trae de vuelta el tablero que estabas preparando.</translation>
    </message>
    <message>
        <source>Click a cell to place the mark chosen above, or type X, O or Delete.</source>
        <translation>Haz clic en una casilla para poner la ficha elegida arriba, o pulsa X, O o Supr.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A preference was not understood. %1 The file is %2</source>
        <translation>No se ha entendido una preferencia. %1 El archivo es %2</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved. %1</source>
        <translation>No se pueden guardar tus preferencias. %1</translation>
    </message>
    <message>
        <source>Cell &amp;Numbers</source>
        <translation>&amp;Números de las casillas</translation>
    </message>
    <message>
        <source>&amp;Keypad Order (7 at Top Left)</source>
        <translation>&amp;Orden del teclado numérico (7 arriba a la izquierda)</translation>
    </message>
    <message>
        <source>&amp;Where Each Move Leads</source>
        <translation>A &amp;dónde lleva cada jugada</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>Talking &amp;Opponents</source>
        <translation>Rivales que &amp;hablan</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What if you take a corner?</source>
        <translation>¿Y si tomas una esquina?</translation>
    </message>
    <message>
        <source>You are O. A corner is often good, but not here. Say you play %1.</source>
        <translation>Juegas con O. Una esquina suele ser buena, pero aquí no. Imagina que juegas en la %1.</translation>
    </message>
    <message>
        <source>They get two ways to win!</source>
        <translation>¡Tiene dos formas de ganar!</translation>
    </message>
    <message>
        <source>They block at %1, and then have two ways to win. You can stop only one.</source>
        <translation>Tu rival bloquea en la %1 y así tiene dos formas de ganar. Solo puedes parar una.</translation>
    </message>
    <message>
        <source>This trick can beat Owl!</source>
        <translation>¡Un truco para ganar a Búho!</translation>
    </message>
    <message>
        <source>Go first, and take the centre.</source>
        <translation>Empieza tú y toma el centro.</translation>
    </message>
    <message>
        <source>This trick can beat Owl. You are X. First take the centre, %1.</source>
        <translation>Con este truco puedes ganar a Búho. Juegas con X. Primero toma el centro, la %1.</translation>
    </message>
    <message>
        <source>They take a corner.</source>
        <translation>Tu rival toma una esquina.</translation>
    </message>
    <message>
        <source>You take the corner across from it.</source>
        <translation>Tú tomas la esquina opuesta.</translation>
    </message>
    <message>
        <source>They take a corner, %1. Take the corner across from it, %2. Then look for a fork.</source>
        <translation>Tu rival toma una esquina, la %1. Toma la esquina opuesta, la %2. Luego busca una doble amenaza.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The saved file was damaged. %1 Everything readable has been kept, and the original is set aside as %2</source>
        <translation>El archivo guardado estaba dañado. %1 Se ha conservado lo que estaba bien, y el original queda en %2</translation>
    </message>
    <message>
        <source>The saved file is damaged. %1 It has been left as it is.</source>
        <translation>El archivo guardado está dañado. %1 Se ha dejado como estaba.</translation>
    </message>
    <message>
        <source>You can play on, but the game cannot save. %1</source>
        <translation>Puedes seguir jugando, pero el juego no puede guardar. %1</translation>
    </message>
    <message>
        <source>The saved file was damaged. %1 Nothing in it could be read. It is set aside as %2</source>
        <translation>El archivo guardado estaba dañado. %1 No se ha podido leer nada de él. Se ha apartado como %2</translation>
    </message>
    <message>
        <source>A sync program left a copy beside the saved file. What it held has been added: %1</source>
        <translation>Un programa de sincronización dejó una copia junto al archivo guardado. Se ha añadido su contenido: %1</translation>
    </message>
    <message>
        <source>That copy is from an older version, which kept only totals, so some games may count twice. Where both had a total for the same two players, the larger stands, as a rule.</source>
        <translation>Esa copia es de una versión anterior, que solo guardaba totales, así que algunas partidas pueden contar dos veces. Si ambas tenían un total para los mismos dos jugadores, por lo general vale el mayor.</translation>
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
        <translation>La jugada no vale.</translation>
    </message>
    <message>
        <source>The move is allowed.</source>
        <translation>La jugada vale.</translation>
    </message>
    <message>
        <source>The &amp;&amp; stops here, and asks no more.</source>
        <translation>El &amp;&amp; se para aquí y no pregunta más.</translation>
    </message>
    <message>
        <source>There is no winner.</source>
        <translation>No hay ganador.</translation>
    </message>
    <message>
        <source>This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. In C, with an array that starts at 0, you would test board[a - 1] != &apos; &apos;.</source>
        <translation>Esto es C++. at(a) es la ficha de la casilla a, y vale false si la casilla está libre. En C, con un array que empieza en 0, comprobarías board[a - 1] != &apos; &apos;.</translation>
    </message>
</context>
</TS>
