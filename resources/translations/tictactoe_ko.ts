<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>ActionRules</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>되돌린 것이 없어서 다시 둘 수 없어요.</translation>
    </message>
    <message>
        <source>There is no finished game of yours here to review.</source>
        <translation>여기에는 돌아볼 게임이 없어요.</translation>
    </message>
    <message>
        <source>Only a game that began on an empty board can be reviewed.</source>
        <translation>빈 게임판에서 시작한 게임만 돌아볼 수 있어요.</translation>
    </message>
    <message>
        <source>Review opens once this game is finished.</source>
        <translation>돌아보기는 이 게임을 끝낸 뒤에 열 수 있어요.</translation>
    </message>
    <message>
        <source>You are already at the game.</source>
        <translation>지금이 게임 화면이에요.</translation>
    </message>
    <message>
        <source>There is no help in the final test.</source>
        <translation>마지막 시험에서는 도움을 받을 수 없어요.</translation>
    </message>
    <message>
        <source>A finished game cannot be undone.</source>
        <translation>끝난 게임은 되돌릴 수 없어요.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>아직 되돌릴 것이 없어요.</translation>
    </message>
    <message>
        <source>There is no move to ask about just now.</source>
        <translation>지금은 힌트를 볼 수 없어요.</translation>
    </message>
    <message>
        <source>There is no board here to copy.</source>
        <translation>여기에는 복사할 게임판이 없어요.</translation>
    </message>
    <message>
        <source>You are already exploring.</source>
        <translation>이미 마음대로 두어 보는 중이에요.</translation>
    </message>
</context>
<context>
    <name>BackupPrompts</name>
    <message>
        <source>Back Up</source>
        <translation>백업하기</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>저장 파일 (*.json)</translation>
    </message>
    <message>
        <source>The backup cannot be saved. %1</source>
        <translation>백업을 저장할 수 없어요. %1</translation>
    </message>
    <message>
        <source>Everyone&apos;s games and lessons are in this backup: %1</source>
        <translation>모두의 게임과 배운 내용을 이 백업에 담았어요: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>백업 불러오기</translation>
    </message>
    <message>
        <source>Saved games (*.json *.json.*)</source>
        <translation>저장 파일 (*.json *.json.*)</translation>
    </message>
</context>
<context>
    <name>BoardKeyboard</name>
    <message>
        <source>Left edge.</source>
        <translation>왼쪽 끝이에요.</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>오른쪽 끝이에요.</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>위쪽 끝이에요.</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>아래쪽 끝이에요.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type the number of an empty cell.</source>
        <translation>“%1” 키는 숫자가 아니에요. 빈칸의 번호를 눌러 주세요.</translation>
    </message>
    <message>
        <source>Turn on Num Lock to play with the keypad.</source>
        <translation>숫자 키패드로 두려면 Num Lock을 켜 주세요.</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>%2단계 중 %1단계</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜요?</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>게임판</translation>
    </message>
</context>
<context>
    <name>CellPainter</name>
    <message>
        <source>▼ Loss</source>
        <translation>▼ 져요</translation>
    </message>
    <message>
        <source>= Draw</source>
        <translation>= 비겨요</translation>
    </message>
    <message>
        <source>▲ Win</source>
        <translation>▲ 이겨요</translation>
    </message>
</context>
<context>
    <name>CellState</name>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>A cell&apos;s number, place and mark: &quot;5, centre, X&quot;.</extracomment>
        <translation>%1번, %2, %3</translation>
    </message>
    <message>
        <source>%1, leads to a draw</source>
        <translation>%1, 비기는 칸</translation>
    </message>
    <message>
        <source>%1, leads to a win</source>
        <translation>%1, 이기는 칸</translation>
    </message>
    <message>
        <source>%1, leads to a loss</source>
        <translation>%1, 지는 칸</translation>
    </message>
</context>
<context>
    <name>Chatter</name>
    <message>
        <source>Hi, I&apos;m Chick!</source>
        <translation>안녕, 난 병아리예요!</translation>
    </message>
    <message>
        <source>Get three in a line to win my star.</source>
        <translation>한 줄을 채우면 내 별을 줄게요.</translation>
    </message>
    <message>
        <source>Peep! You blocked me!</source>
        <translation>삐약! 나를 막았네요!</translation>
    </message>
    <message>
        <source>Peep! You set a trap!</source>
        <translation>삐약! 함정을 만들었네요!</translation>
    </message>
    <message>
        <source>Peep peep! My star is yours!</source>
        <translation>삐약삐약! 내 별 줄게요!</translation>
    </message>
    <message>
        <source>Peep! Good game!</source>
        <translation>삐약! 재미있었어요!</translation>
    </message>
    <message>
        <source>That was fun! Play again?</source>
        <translation>신나요! 또 할까요?</translation>
    </message>
    <message>
        <source>Yay! You did it!</source>
        <translation>우아! 해냈어요!</translation>
    </message>
    <message>
        <source>Peep peep! You are good at this!</source>
        <translation>삐약삐약! 정말 잘해요!</translation>
    </message>
    <message>
        <source>We filled it all up!</source>
        <translation>우리가 다 채웠어요!</translation>
    </message>
    <message>
        <source>Nobody won. That was fun!</source>
        <translation>비겼네요. 재미있었어요!</translation>
    </message>
    <message>
        <source>Ribbit! I&apos;m Frog.</source>
        <translation>개굴! 난 개구리예요.</translation>
    </message>
    <message>
        <source>Beat me to win my star.</source>
        <translation>나를 이기면 별을 줄게요.</translation>
    </message>
    <message>
        <source>Ribbit! Good block!</source>
        <translation>개굴! 잘 막았어요!</translation>
    </message>
    <message>
        <source>Splash! I fell into your trap!</source>
        <translation>풍덩! 함정에 빠졌어요!</translation>
    </message>
    <message>
        <source>Ribbit! Here, catch my star!</source>
        <translation>개굴! 자, 내 별 받아요!</translation>
    </message>
    <message>
        <source>Hop, hop, hop! Three in a line!</source>
        <translation>폴짝, 폴짝, 폴짝! 한 줄 완성!</translation>
    </message>
    <message>
        <source>Ribbit! Shall we hop again?</source>
        <translation>개굴! 또 뛰어 볼까요?</translation>
    </message>
    <message>
        <source>You hopped right past me!</source>
        <translation>나를 폴짝 뛰어넘었네요!</translation>
    </message>
    <message>
        <source>Ribbit! What a good game!</source>
        <translation>개굴! 멋진 게임이었어요!</translation>
    </message>
    <message>
        <source>No more room to hop!</source>
        <translation>더 뛸 곳이 없어요!</translation>
    </message>
    <message>
        <source>Ribbit! The pond is full.</source>
        <translation>개굴! 연못이 꽉 찼어요.</translation>
    </message>
    <message>
        <source>I&apos;m Fox, and I block!</source>
        <translation>난 여우, 막기 대장이죠!</translation>
    </message>
    <message>
        <source>Trick me to win my star.</source>
        <translation>꾀로 나를 이기면 별을 주죠.</translation>
    </message>
    <message>
        <source>Hey, you blocked me!</source>
        <translation>어라, 나를 막았군요!</translation>
    </message>
    <message>
        <source>Oh no! You tricked me!</source>
        <translation>이런! 깜빡 속았네요!</translation>
    </message>
    <message>
        <source>Wow! Take my star!</source>
        <translation>와! 내 별을 가져가요!</translation>
    </message>
    <message>
        <source>Got it! One more game?</source>
        <translation>됐다! 한 판 더 어때요?</translation>
    </message>
    <message>
        <source>My lucky day! Play again?</source>
        <translation>운이 좋았네요! 또 할까요?</translation>
    </message>
    <message>
        <source>You are as clever as a fox!</source>
        <translation>여우만큼 똑똑한걸요!</translation>
    </message>
    <message>
        <source>Well played, my friend!</source>
        <translation>솜씨가 정말 멋져요!</translation>
    </message>
    <message>
        <source>You are hard to trick!</source>
        <translation>쉽게 속지 않는군요!</translation>
    </message>
    <message>
        <source>So close! One more?</source>
        <translation>아슬아슬! 한 판 더?</translation>
    </message>
    <message>
        <source>Hoo! I&apos;m Owl.</source>
        <translation>부엉! 나는 부엉이랍니다.</translation>
    </message>
    <message>
        <source>Set a trap to win my star.</source>
        <translation>함정을 만들면 별을 주지요.</translation>
    </message>
    <message>
        <source>Hoo! You saw my plan.</source>
        <translation>부엉! 내 생각을 알았군요.</translation>
    </message>
    <message>
        <source>Hoo! I did not see that coming!</source>
        <translation>부엉! 그건 미처 몰랐어요!</translation>
    </message>
    <message>
        <source>How wise you are! Have my star.</source>
        <translation>참 슬기롭군요! 내 별을 받아요.</translation>
    </message>
    <message>
        <source>Hoo! Each game helps you learn.</source>
        <translation>부엉! 할수록 잘하게 된답니다.</translation>
    </message>
    <message>
        <source>A fine game. Shall we try again?</source>
        <translation>좋은 게임이었어요. 또 해 볼까요?</translation>
    </message>
    <message>
        <source>Hoo! You play so well.</source>
        <translation>부엉! 참 잘 두는군요.</translation>
    </message>
    <message>
        <source>Very wise. Well done!</source>
        <translation>아주 슬기로워요. 잘했어요!</translation>
    </message>
    <message>
        <source>Hoo! We both did well.</source>
        <translation>부엉! 우리 둘 다 잘했어요.</translation>
    </message>
    <message>
        <source>Hoo! That made me think.</source>
        <translation>부엉! 한참 생각했답니다.</translation>
    </message>
    <message>
        <source>Beep! I am Robot.</source>
        <translation>삐빅! 나는 로봇입니다.</translation>
    </message>
    <message>
        <source>I never lose. A draw wins my star.</source>
        <translation>나는 지지 않습니다. 비기면 별을 줍니다.</translation>
    </message>
    <message>
        <source>Beep! Line blocked.</source>
        <translation>삐빅! 줄이 막혔습니다.</translation>
    </message>
    <message>
        <source>Beep boop! Star sent to you!</source>
        <translation>삐빅 삐릭! 별을 보냈습니다!</translation>
    </message>
    <message>
        <source>Beep! Good game, friend.</source>
        <translation>삐빅! 즐거웠습니다, 친구.</translation>
    </message>
    <message>
        <source>Boop! Please play me again.</source>
        <translation>삐릭! 또 같이 놀아 주세요.</translation>
    </message>
    <message>
        <source>Beep! That is a top score!</source>
        <translation>삐빅! 최고 점수입니다!</translation>
    </message>
    <message>
        <source>Boop! You made no mistakes.</source>
        <translation>삐릭! 실수가 하나도 없습니다.</translation>
    </message>
    <message>
        <source>Peep! Your turn!</source>
        <translation>삐약! 이제 둬 봐요!</translation>
    </message>
    <message>
        <source>Hop in! Your turn.</source>
        <translation>폴짝! 이제 둘 차례예요.</translation>
    </message>
    <message>
        <source>Your move, my friend!</source>
        <translation>자, 친구 차례예요!</translation>
    </message>
    <message>
        <source>Your turn. Take your time.</source>
        <translation>이제 천천히 둬 보세요.</translation>
    </message>
    <message>
        <source>Beep! Your turn.</source>
        <translation>삐빅! 친구 차례입니다.</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>&amp;System</source>
        <translation>컴퓨터 설정대로(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ClassListModel</name>
    <message>
        <source>Already a player</source>
        <translation>이미 있는 플레이어</translation>
    </message>
    <message>
        <source>Over %1 letters</source>
        <translation>%1글자 넘음</translation>
    </message>
    <message>
        <source>In the list twice</source>
        <translation>목록에 두 번 있음</translation>
    </message>
    <message>
        <source>Will be added as</source>
        <translation>추가할 이름</translation>
    </message>
    <message>
        <source>Column %1, with %2</source>
        <translation>%1번째 열, 예: %2</translation>
    </message>
</context>
<context>
    <name>ClassListScreen</name>
    <message>
        <source>The pasted list</source>
        <translation>붙여 넣은 목록</translation>
    </message>
    <message>
        <source>Add these players?</source>
        <translation>이 플레이어들을 추가할까요?</translation>
    </message>
    <message>
        <source>Names to add: %1</source>
        <translation>추가할 이름: %1</translation>
    </message>
    <message>
        <source>Names left out: %1</source>
        <translation>빠지는 이름: %1</translation>
    </message>
    <message>
        <source>In the table, Space ticks, and Enter changes a name.</source>
        <translation>표에서 스페이스를 누르면 체크하고, Enter를 누르면 이름을 바꿔요.</translation>
    </message>
    <message>
        <source>Add players (%1)</source>
        <translation>%1명 추가</translation>
    </message>
    <message>
        <source>Tick the columns of a name, in the order you want. Double-click a name to change it.</source>
        <translation>이름이 있는 열을 원하는 순서대로 체크하세요. 이름을 두 번 클릭하면 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>이름을 두 번 클릭하면 바꿀 수 있어요.</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied, as a picture and as text.</source>
        <translation>그림과 글로 복사했어요.</translation>
    </message>
    <message>
        <source>Copied, as text.</source>
        <translation>글로 복사했어요.</translation>
    </message>
    <message>
        <source>Cannot paste that. %1</source>
        <translation>붙여 넣을 수 없어요. %1</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1.</source>
        <translation>%1번에 두세요.</translation>
    </message>
    <message>
        <source>%1 could have won by playing %2.</source>
        <translation>%1 %2번에 두었다면 이길 수 있었어요.</translation>
    </message>
    <message>
        <source>%1 could have got a draw by playing %2.</source>
        <translation>%1 %2번에 두었다면 비길 수 있었어요.</translation>
    </message>
    <message>
        <source>Every move here wins just as fast.</source>
        <translation>지금은 어디에 두어도 똑같이 빨리 이겨요.</translation>
    </message>
    <message>
        <source>Every move here loses just as fast.</source>
        <translation>지금은 어디에 두어도 똑같이 빨리 져요.</translation>
    </message>
    <message>
        <source>It fills %1 and wins.</source>
        <translation>%1을 완성해서 이기는 수예요.</translation>
    </message>
    <message>
        <source>It makes a fork, with two ways to win: %1 and %2, and %3 can block only one.</source>
        <translation>이길 길이 두 개인 양수걸이예요. %1과 %2 중에서 %3 하나만 막을 수 있어요.</translation>
    </message>
    <message>
        <source>It makes two in %1, and then %2 can always win.</source>
        <translation>%1에 두 개가 돼요. 그다음부터 %2 실수만 하지 않으면 이겨요.</translation>
    </message>
    <message>
        <source>It blocks %1, and then %2 can always win.</source>
        <translation>%1을 막아요. 그다음부터 %2 실수만 하지 않으면 이겨요.</translation>
    </message>
    <message>
        <source>It is the last cell, and the game ends in a draw.</source>
        <translation>마지막 남은 칸이에요. 여기에 두면 비겨요.</translation>
    </message>
    <message>
        <source>Every move here is safe: with no mistakes, the game is a draw.</source>
        <translation>지금은 어디에 두어도 안전해요. 아무도 실수하지 않으면 비겨요.</translation>
    </message>
    <message>
        <source>It blocks %1, where %2 would win next.</source>
        <translation>%1을 막아요. 안 막으면 %2 다음 차례에 이겨요.</translation>
    </message>
    <message>
        <source>It takes the cell where %1 could make a fork, with two ways to win: %2 and %3.</source>
        <translation>%1 여기에 두면 양수걸이가 돼요. %2과 %3, 이길 길이 두 개 생기니까 먼저 막아요.</translation>
    </message>
    <message>
        <source>It makes two in %1, so %2 must block at %3, with no time for a fork at %4.</source>
        <translation>%1에 두 개가 되면 %2 %3번을 막아야 해요. 그래서 %4번에 양수걸이를 만들 틈이 없어요.</translation>
    </message>
    <message>
        <source>It is the only safe move: after any other, %1 can always win.</source>
        <translation>여기만 안전해요. 다른 곳에 두면 %1 확실히 이길 수 있어요.</translation>
    </message>
    <message>
        <source>It is safe, but a move like %1 would give %2 a sure win.</source>
        <translation>여기는 안전하지만, %1번 같은 곳에 두면 %2 확실히 이길 수 있어요.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by filling %3: that is a fork, two ways to win.</source>
        <translation>%1을 막아도 %2 %3을 채워서 이길 수 있어요. 이길 길이 두 개인 양수걸이거든요.</translation>
    </message>
    <message>
        <source>But %1 can still win by playing %2 for a fork, two ways to win.</source>
        <translation>그래도 %1 %2번에 두면 이길 수 있어요. 이길 길이 두 개인 양수걸이거든요.</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win.</source>
        <translation>%1을 막아도 %2 %3번에 두면 이길 수 있어요. 이길 길이 두 개인 양수걸이거든요.</translation>
    </message>
    <message>
        <source>%1 can play %2, to make two in %3.</source>
        <translation>%1 %2번에 두면 %3에 두 개가 돼요.</translation>
    </message>
    <message>
        <source>%1 can play %2, with two ways to win: %3 and %4.</source>
        <translation>%1 %2번에 두면 %3과 %4, 이길 길이 두 개 생겨요.</translation>
    </message>
    <message>
        <source>%1 can fill %3 at %2, and win.</source>
        <translation>%1 %2번에 두면 %3을 완성하고 이겨요.</translation>
    </message>
    <message>
        <source>%1 can block only one line, like at %2.</source>
        <translation>%1 %2번에 두어도 한 줄밖에 막지 못해요.</translation>
    </message>
    <message>
        <source>%1 can try %2, but no move helps.</source>
        <translation>%1 %2번에 두어 보지만, 어디에 두어도 막을 수 없어요.</translation>
    </message>
    <message>
        <source>%1 must block %3 at %2.</source>
        <translation>%1 %2번에 두어 %3을 막아야 해요.</translation>
    </message>
    <message>
        <source>%1 played %2, but had two in one line; win at %3.</source>
        <translation>%1 %2번에 두었지만, 이미 한 줄에 두 개가 있었어요. %3번에 두면 이겨요.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help.</source>
        <translation>%1 %2번에 두었지만 막을 수 없었어요. %3 이길 길이 %4과 %5, 두 개였거든요.</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two in one line; block at %4.</source>
        <translation>%1 %2번에 두었지만, %3 이미 한 줄에 두 개를 놓았어요. %4번을 막아야 해요.</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>하지만 그때는 이미 진 게임이었어요.</translation>
    </message>
    <message>
        <source>%1 played %2, which gives %3 a sure win.</source>
        <translation>%1 둔 %2번은 실수예요. 이제 %3 확실히 이길 수 있어요.</translation>
    </message>
    <message>
        <source>%1 played %2, which lets %3 make a fork at %4.</source>
        <translation>%1 둔 %2번은 실수예요. %3 %4번에 두면 양수걸이가 돼요.</translation>
    </message>
    <message>
        <source>%1 played %2 and missed a win.</source>
        <translation>%1 %2번에 두어서 이길 기회를 놓쳤어요.</translation>
    </message>
    <message>
        <source>%1 played %2 and won, with three in a row.</source>
        <translation>%1 %2번에 두어 한 줄을 완성하고 이겼어요.</translation>
    </message>
    <message>
        <source>%1 played %2 and made a fork, with two ways to win: %3 and %4.</source>
        <translation>%1 %2번에 두어 양수걸이를 만들었어요. %3과 %4, 이길 길이 두 개예요.</translation>
    </message>
    <message>
        <source>%1 played %2, and from here can always win.</source>
        <translation>%1 %2번에 두었고, 이제 실수만 하지 않으면 이겨요.</translation>
    </message>
    <message>
        <source>%1 played %2, which is safe: with no mistakes, the game is a draw.</source>
        <translation>%1 둔 %2번은 안전해요. 아무도 실수하지 않으면 비겨요.</translation>
    </message>
    <message>
        <source>%1 played %2 and filled the board, so the game is a draw.</source>
        <translation>%1 %2번에 두어 판이 꽉 찼어요. 그래서 비겼어요.</translation>
    </message>
    <message>
        <source>%1 played %2, but by now no move could save the game.</source>
        <translation>%1 %2번에 두었지만, 이미 어디에 두어도 지는 게임이었어요.</translation>
    </message>
    <message>
        <source>Playing %1 can still win, but there is a faster way.</source>
        <translation>%1번으로도 이길 수 있지만, 더 빠른 길이 있어요.</translation>
    </message>
    <message>
        <source>Playing %1 misses the win: %2 can answer at %3 and get a draw.</source>
        <translation>%1번에 두면 이길 기회를 놓쳐요. %2 %3번에 두면 비기거든요.</translation>
    </message>
    <message>
        <source>After %1, %2 can always win. Playing %3 is safe.</source>
        <translation>%1번에 두면 %2 확실히 이길 수 있어요. %3번에 두면 안전해요.</translation>
    </message>
    <message>
        <source>Playing %1 does not lose.</source>
        <translation>%1번에 두면 지지 않아요.</translation>
    </message>
    <message>
        <source>Playing %1 is safe too, but the rule is easier to remember.</source>
        <translation>%1번도 안전하지만, 요령대로 두는 게 기억하기 쉬워요.</translation>
    </message>
    <message>
        <source>Win here!</source>
        <translation>여기 두면 이겨요!</translation>
    </message>
    <message>
        <source>That makes three in a line.</source>
        <translation>세 개가 한 줄이 돼요.</translation>
    </message>
    <message>
        <source>Go here to trick them!</source>
        <translation>여기서 꾀를 써요!</translation>
    </message>
    <message>
        <source>Go here to set a trap.</source>
        <translation>여기에 함정을 만들어요.</translation>
    </message>
    <message>
        <source>Block here!</source>
        <translation>여기를 막아요!</translation>
    </message>
    <message>
        <source>It sets a trap, too.</source>
        <translation>함정도 만들 수 있어요.</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>한 칸만 남았어요.</translation>
    </message>
    <message>
        <source>Any move is safe.</source>
        <translation>어디든 안전해요.</translation>
    </message>
    <message>
        <source>You could go here.</source>
        <translation>여기에 두어도 돼요.</translation>
    </message>
    <message>
        <source>%1 has two in this line.</source>
        <translation>%1 이 줄에 두 개를 놓았어요.</translation>
    </message>
    <message>
        <source>Go here to stop a trap.</source>
        <translation>여기서 함정을 막아요.</translation>
    </message>
    <message>
        <source>%1 could trap you soon.</source>
        <translation>%1 곧 함정을 만들 수 있어요.</translation>
    </message>
    <message>
        <source>Only this move is safe.</source>
        <translation>여기만 안전해요.</translation>
    </message>
    <message>
        <source>This move is safe.</source>
        <translation>여기는 안전해요.</translation>
    </message>
    <message>
        <source>Block one line here.</source>
        <translation>한 줄이라도 막아요.</translation>
    </message>
    <message>
        <source>%1 has two ways to win.</source>
        <translation>%1 이길 길이 두 개예요.</translation>
    </message>
    <message>
        <source>Try here anyway.</source>
        <translation>그래도 여기에 둬 봐요.</translation>
    </message>
    <message>
        <source>%1 can still win.</source>
        <translation>그래도 %1 이길 수 있어요.</translation>
    </message>
    <message>
        <source>This was the way to win.</source>
        <translation>여기가 이기는 길이었어요.</translation>
    </message>
    <message>
        <source>This move was safe.</source>
        <translation>여기가 안전했어요.</translation>
    </message>
    <message>
        <source>Almost! The win was here.</source>
        <translation>아까워요! 이길 곳은 여기!</translation>
    </message>
    <message>
        <source>%1 had two in this line.</source>
        <translation>%1 이 줄에 두 개를 놓았거든요.</translation>
    </message>
    <message>
        <source>No block could help.</source>
        <translation>막을 수 없었어요.</translation>
    </message>
    <message>
        <source>%1 had two ways to win.</source>
        <translation>%1 이길 길이 두 개였어요.</translation>
    </message>
    <message>
        <source>Almost! The block was here.</source>
        <translation>아까워요! 막을 곳은 여기!</translation>
    </message>
    <message>
        <source>Oops, a trap!</source>
        <translation>앗, 함정이에요!</translation>
    </message>
    <message>
        <source>%1 can always win from here.</source>
        <translation>이제 %1 꼭 이길 수 있어요.</translation>
    </message>
    <message>
        <source>There was a way to win!</source>
        <translation>이길 길이 있었어요!</translation>
    </message>
    <message>
        <source>Three in a line!</source>
        <translation>한 줄 완성!</translation>
    </message>
    <message>
        <source>A strong move!</source>
        <translation>아주 잘 뒀어요!</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>판이 꽉 찼어요.</translation>
    </message>
    <message>
        <source>Nobody won.</source>
        <translation>비겼어요.</translation>
    </message>
    <message>
        <source>It was too late.</source>
        <translation>이미 늦었어요.</translation>
    </message>
    <message>
        <source>No move could help.</source>
        <translation>어디에 두어도 막을 수 없었어요.</translation>
    </message>
    <message>
        <source>Good, but you can win faster.</source>
        <translation>좋아요. 더 빠른 길도 있어요.</translation>
    </message>
    <message>
        <source>Almost! Go here.</source>
        <translation>아까워요! 여기에 둬요.</translation>
    </message>
    <message>
        <source>You get two ways to win.</source>
        <translation>이길 길이 두 개 생겨요.</translation>
    </message>
    <message>
        <source>Two ways to win!</source>
        <translation>이길 길이 두 개!</translation>
    </message>
    <message>
        <source>That is called a fork.</source>
        <translation>이걸 양수걸이라고 해요.</translation>
    </message>
    <message>
        <source>The dotted move was better.</source>
        <translation>점선 자리가 더 좋았어요.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play tic-tac-toe.</source>
        <translation>틱택토 게임입니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>side</source>
        <translation>쪽</translation>
    </message>
    <message>
        <source>The computer&apos;s pause in milliseconds, for this run.</source>
        <translation>이번 실행에서 컴퓨터가 두기 전에 기다리는 시간(밀리초).</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>밀리초</translation>
    </message>
    <message>
        <source>Make this run&apos;s random choices repeatable.</source>
        <translation>이번 실행의 무작위 선택을 똑같이 재현할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>알 수 없는 인자입니다: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0부터 %1까지의 정수</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Expected: %3.</source>
        <translation>--%1 옵션에 &apos;%2&apos; 값은 쓸 수 없습니다. 쓸 수 있는 값: %3.</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 사용법은 --help로 확인하십시오.</translation>
    </message>
    <message>
        <source>Play against: human, beginner, easy, medium, hard or perfect.</source>
        <translation>상대: human(사람), beginner(초보), easy(쉬움), medium(보통), hard(어려움), perfect(완벽).</translation>
    </message>
    <message>
        <source>Language for this run: %1.</source>
        <translation>이번 실행에서 쓸 언어: %1.</translation>
    </message>
    <message>
        <source>Your mark against the computer: x or o.</source>
        <translation>컴퓨터와 둘 때 맡을 쪽입니다(x 또는 o).</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot open a window. Start the game from a desktop. (%1)</source>
        <translation>창을 열 수 없습니다. 데스크톱 환경에서 게임을 실행하십시오. (%1)</translation>
    </message>
</context>
<context>
    <name>Exploration</name>
    <message>
        <source>%1 has one mark too many.</source>
        <translation>%1가 너무 많아요. 한 개를 빼야 해요.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n marks too many.</source>
        <translation>
            <numerusform>%1가 너무 많아요. %n개를 빼야 해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both have a line, but the game ends with the first.</source>
        <translation>양쪽 다 한 줄을 완성했어요. 한쪽이 먼저 완성하면 게임은 거기서 끝나요.</translation>
    </message>
    <message>
        <source>Play went on after %1 had won.</source>
        <translation>%1가 이긴 뒤에도 더 두었어요.</translation>
    </message>
</context>
<context>
    <name>ExploreScreen</name>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Set up a board</source>
        <translation>판 만들기</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>O 차례로</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>컴퓨터하고 두기</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>두어 보는 중</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>되돌리기를 누르면 만들던 게임판을 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>Undo brings back what you explored last.</source>
        <translation>되돌리기를 누르면 지난번에 두어 보던 판을 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>Play both sides. Each cell shows who can win.</source>
        <translation>X와 O를 모두 두어 보세요. 칸마다 누가 이길 수 있는지 보여요.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>There is no cell %1. Type a number from 1 to 9.</source>
        <translation>%1번 칸은 없어요. 1부터 9까지의 숫자를 눌러 주세요.</translation>
    </message>
    <message>
        <source>%1 has already taken cell %2. Choose an empty cell.</source>
        <translation>%2번 칸에는 이미 %1가 있어요. 빈칸을 골라 주세요.</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>이미 끝난 게임이에요.</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>컴퓨터가 둘 때까지 기다려 주세요.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 파일이 이미 있어요. 바꿀까요?</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>파일을 읽을 수 없어요: %1</translation>
    </message>
    <message>
        <source>A newer version of the game wrote %1</source>
        <translation>게임을 업데이트해야 열 수 있는 파일이에요: %1</translation>
    </message>
    <message>
        <source>This is the game&apos;s own file: %1</source>
        <translation>게임이 쓰고 있는 파일이에요: %1</translation>
    </message>
    <message>
        <source>This file is over the size limit: %1</source>
        <translation>파일이 크기 제한을 넘었어요: %1</translation>
    </message>
    <message>
        <source>This link leads nowhere: %1</source>
        <translation>링크가 가리키는 대상이 없어요: %1</translation>
    </message>
    <message>
        <source>It may not write in the folder %1</source>
        <translation>폴더에 쓰기 권한이 없어요: %1</translation>
    </message>
    <message>
        <source>The disk may be full at %1</source>
        <translation>디스크가 가득 찼는지 확인해 주세요: %1</translation>
    </message>
    <message>
        <source>It cannot replace this lock file, so please delete it: %1</source>
        <translation>잠금 파일을 바꿀 수 없으니 직접 지워 주세요: %1</translation>
    </message>
    <message>
        <source>This is not a regular file, so it cannot be read: %1</source>
        <translation>일반 파일이 아니라서 읽을 수 없어요: %1</translation>
    </message>
    <message>
        <source>This should be a folder, but is not: %1</source>
        <translation>폴더가 있어야 할 자리에 파일이 있어요: %1</translation>
    </message>
    <message>
        <source>This file is read-only: %1</source>
        <translation>읽기 전용 파일이에요: %1</translation>
    </message>
    <message>
        <source>The system says “%2” about %1</source>
        <translation>시스템 오류(“%2”): %1</translation>
    </message>
    <message>
        <source>Another window is holding %1</source>
        <translation>다른 창이 사용 중이에요: %1</translation>
    </message>
    <message>
        <source>%1 should be a section in { }, not “%2”.</source>
        <translation>%1 항목은 { }로 묶어야 해요(현재 값: “%2”).</translation>
    </message>
    <message>
        <source>%1 has an illegal move, “%2”.</source>
        <translation>%1 항목에 둘 수 없는 수가 있어요(“%2”).</translation>
    </message>
    <message>
        <source>%1 has an impossible task, “%2”.</source>
        <translation>%1 항목에 나올 수 없는 문제가 있어요(“%2”).</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a known part, or is there twice.</source>
        <translation>%1 안의 “%2” 항목은 알 수 없거나 두 번 들어 있어요.</translation>
    </message>
    <message>
        <source>%1 should be a list in [ ], not “%2”.</source>
        <translation>%1 항목은 [ ]로 묶은 목록이어야 해요(현재 값: “%2”).</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 항목의 목록이 너무 길어요.</translation>
    </message>
    <message>
        <source>%1 should be a whole number from 0 to %3, not “%2”.</source>
        <translation>%1 항목은 0부터 %3까지의 정수여야 해요(현재 값: “%2”).</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 항목이 없어요.</translation>
    </message>
    <message>
        <source>%1 has lost a letter, “%2”, as the file is not saved as UTF-8.</source>
        <translation>파일이 UTF-8로 저장되지 않아서 %1의 글자가 깨졌어요(“%2”).</translation>
    </message>
    <message>
        <source>%1 should be a name of at most %3 letters, not “%2”.</source>
        <translation>%1 항목은 %3자 이하의 이름이어야 해요(현재 값: “%2”).</translation>
    </message>
    <message>
        <source>%1 should be one of %3, not “%2”.</source>
        <translation>%1 항목은 %3 중 하나여야 해요(현재 값: “%2”).</translation>
    </message>
    <message>
        <source>%1 has the same names twice.</source>
        <translation>%1에 같은 이름이 두 번 나와요.</translation>
    </message>
    <message>
        <source>%1 has a game that is not finished.</source>
        <translation>%1 항목에 끝나지 않은 게임이 있어요.</translation>
    </message>
    <message>
        <source>It is over the size limit of %1 bytes.</source>
        <translation>크기 제한인 %1바이트를 넘었어요.</translation>
    </message>
    <message>
        <source>The record on line %1 is lost.</source>
        <translation>%1행의 기록은 살리지 못했어요.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a whole, finished game.</source>
        <translation>%1 항목의 “%2” 부분은 끝까지 둔 온전한 게임이 아니에요.</translation>
    </message>
    <message>
        <source>%1 is not a known kind of record.</source>
        <translation>%1 항목은 알 수 없는 종류의 기록이에요.</translation>
    </message>
    <message>
        <source>It stops being JSON at line %1.</source>
        <translation>%1행이 JSON 형식에 맞지 않아요.</translation>
    </message>
    <message>
        <source>It does not hold Tic-Tac-Toe games.</source>
        <translation>틱택토 기록이 들어 있지 않아요.</translation>
    </message>
    <message>
        <source>%1 should be a guest&apos;s id, not “%2”.</source>
        <translation>%1 값은 손님의 ID여야 해요(현재 값: “%2”).</translation>
    </message>
</context>
<context>
    <name>FileErrors</name>
    <message>
        <source>More is wrong in: %1.</source>
        <translation>다음 항목에도 문제가 있어요: %1.</translation>
    </message>
</context>
<context>
    <name>FinalTestScreen</name>
    <message>
        <source>Final test</source>
        <translation>마지막 시험</translation>
    </message>
    <message>
        <source>Play whole games with no help, as X and then as O. You don&apos;t have to win: a draw is fine.</source>
        <translation>도움 없이 먼저 X로, 다음에는 O로 끝까지 두세요. 이기지 않아도 돼요. 비기기만 해도 통과예요.</translation>
    </message>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Enter를 누르면 다음으로 넘어가요.</translation>
    </message>
    <message>
        <source>Not quite: your games as %1 begin again</source>
        <translation>아까워요: %1 시험은 처음부터</translation>
    </message>
    <message>
        <source>You have passed as %1.</source>
        <translation>%1로 두는 시험을 통과했어요.</translation>
    </message>
    <message>
        <source>Your medal</source>
        <translation>내 메달</translation>
    </message>
    <message>
        <source>Traps left: %1</source>
        <translation>남은 함정: %1</translation>
    </message>
    <message>
        <source>Get past my traps!</source>
        <translation>내 함정을 피해 보세요!</translation>
    </message>
    <message>
        <source>A win or a draw is fine.</source>
        <translation>이겨도 좋고 비겨도 좋아요.</translation>
    </message>
    <message>
        <source>Your games as %1 begin again.</source>
        <translation>%1로 두는 시험을 처음부터 다시 해요.</translation>
    </message>
    <message>
        <source>Yes, that is the move!</source>
        <translation>맞아요, 거기예요!</translation>
    </message>
    <message>
        <source>You didn&apos;t lose!</source>
        <translation>지지 않았어요!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Stay safe!</source>
        <translation>조심조심!</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>After a refusal, and after each turn, it goes back to the top.</source>
        <translation>둘 수 없을 때와 차례가 바뀔 때마다 맨 위로 돌아가요.</translation>
    </message>
    <message>
        <source>Refused: not a number</source>
        <translation>못 둬요: 숫자가 아님</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>Wait for a move</source>
        <translation>입력을 기다려요</translation>
    </message>
    <message>
        <source>Is the move allowed?</source>
        <translation>둘 수 있는 수인가요?</translation>
    </message>
    <message>
        <source>Put the mark down</source>
        <translation>칸에 표시를 놓아요</translation>
    </message>
    <message>
        <source>Is one of the eight lines complete?</source>
        <translation>여덟 줄 중 하나가 완성됐나요?</translation>
    </message>
    <message>
        <source>Is the board full?</source>
        <translation>판이 가득 찼나요?</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>차례를 넘겨요</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>That mark wins</source>
        <translation>줄을 완성한 쪽이 승리</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Refused: no such cell</source>
        <translation>못 둬요: 없는 칸</translation>
    </message>
    <message>
        <source>Refused: cell taken</source>
        <translation>못 둬요: 이미 찬 칸</translation>
    </message>
    <message>
        <source>Refused: game over</source>
        <translation>못 둬요: 끝난 게임</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>둘 수 없어요</translation>
    </message>
    <message>
        <source>1 2 3 4 5 6 7 8</source>
        <extracomment>Each of these takes the place of the %1 in &quot;Line %1 of 8.&quot; Keep one space between them.</extracomment>
        <translation>첫 두 세 네 다섯 여섯 일곱 여덟</translation>
    </message>
    <message>
        <source>Line %1 of 8.</source>
        <translation>여덟 줄 중 %1 번째 줄이에요.</translation>
    </message>
    <message>
        <source>The list of moves is empty.</source>
        <translation>둔 칸의 목록이 비어 있어요.</translation>
    </message>
    <message>
        <source>The list of moves: %1.</source>
        <translation>둔 칸의 목록: %1.</translation>
    </message>
    <message>
        <source>Its length is %1.</source>
        <translation>목록의 길이: %1.</translation>
    </message>
    <message>
        <source>The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, which makes %3.</source>
        <translation>둔 순서를 몰라서 X와 O의 개수를 세요. X가 %1개, O가 %2개, 모두 %3개예요.</translation>
    </message>
    <message>
        <source>The game is over, so it is nobody&apos;s turn.</source>
        <translation>게임이 끝나서 누구의 차례도 아니에요.</translation>
    </message>
    <message>
        <source>That is even and %1 started, so it is %2&apos;s turn.</source>
        <translation>짝수이고 %1가 먼저 두므로 %2 차례예요.</translation>
    </message>
    <message>
        <source>That is odd and %1 started, so it is %2&apos;s turn.</source>
        <translation>홀수이고 %1가 먼저 두므로 %2 차례예요.</translation>
    </message>
    <message>
        <source>The last move again. The game is not over, %1 is from 1 to 9, and that cell is empty, so the move is allowed.</source>
        <translation>마지막 수를 다시 볼게요. 게임이 끝나지 않았고, %1번은 1~9 사이의 번호이고, 그 칸이 비어 있으니 둘 수 있어요.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, so that mark goes into cell %2. Only now does the count of moves go up.</source>
        <translation>%1 차례라서 %2번 칸에 그 표시를 놓아요. 둔 횟수는 이때에만 늘어나요.</translation>
    </message>
    <message>
        <source>Cells %1 all hold %2, so this line is a win.</source>
        <translation>%1번 칸이 모두 %2이므로, 이 줄은 완성됐어요.</translation>
    </message>
    <message>
        <source>Cells %1 are all the same, but they are empty and belong to nobody, so this line is no win.</source>
        <translation>%1번 칸은 모두 같지만 비어 있어서 누구의 것도 아니므로, 이 줄은 완성이 아니에요.</translation>
    </message>
    <message>
        <source>Cells %1 are not all the same (%2), so this line is no win.</source>
        <translation>%1번 칸이 모두 같지는 않으므로(%2), 이 줄은 완성이 아니에요.</translation>
    </message>
    <message>
        <source>A move needs an empty cell, in a game that is not over. The list and the turn stay as they were, and the program waits again.</source>
        <translation>끝나지 않은 게임의 빈칸에만 둘 수 있어요. 목록과 차례는 그대로 두고, 다시 입력을 기다려요.</translation>
    </message>
    <message>
        <source>The ninth move completes a line and fills the board. The lines are checked first, so %1 wins. Asking “Is the board full?” first would call this a draw.</source>
        <translation>아홉째 수가 줄을 완성하면서 판도 채웠어요. 줄을 먼저 검사하므로 %1가 이겨요. “판이 가득 찼나요?”를 먼저 물으면 무승부로 잘못 판정해요.</translation>
    </message>
    <message>
        <source>A line is complete. So %1 wins, and the game ends.</source>
        <translation>한 줄이 완성됐어요. 그래서 %1가 이기고 게임이 끝나요.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is full, so it is a draw.</source>
        <translation>완성된 줄이 없고 판이 가득 찼으니 무승부예요.</translation>
    </message>
    <message>
        <source>No line is complete, and the board is not full, so the game goes on.</source>
        <translation>완성된 줄이 없고 판도 차지 않았으니 게임은 계속돼요.</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so this line is no win.</source>
        <translation>%1번 칸이 비어 있으므로, 이 줄은 완성이 아니에요.</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>가운데 위</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>왼쪽 가운데</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>한가운데</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>오른쪽 가운데</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>가운데 아래</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>맨 윗줄</translation>
    </message>
    <message>
        <source>middle row</source>
        <translation>가운데 가로줄</translation>
    </message>
    <message>
        <source>bottom row</source>
        <translation>맨 아랫줄</translation>
    </message>
    <message>
        <source>left column</source>
        <translation>왼쪽 세로줄</translation>
    </message>
    <message>
        <source>middle column</source>
        <translation>가운데 세로줄</translation>
    </message>
    <message>
        <source>right column</source>
        <translation>오른쪽 세로줄</translation>
    </message>
    <message>
        <source>downhill line</source>
        <translation>내리막 줄</translation>
    </message>
    <message>
        <source>uphill line</source>
        <translation>오르막 줄</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>맨 윗줄</translation>
    </message>
    <message>
        <source>the middle row</source>
        <translation>가운데 가로줄</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>맨 아랫줄</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>왼쪽 세로줄</translation>
    </message>
    <message>
        <source>the middle column</source>
        <translation>가운데 세로줄</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>오른쪽 세로줄</translation>
    </message>
    <message>
        <source>the downhill line</source>
        <translation>내리막 줄</translation>
    </message>
    <message>
        <source>the uphill line</source>
        <translation>오르막 줄</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>둘이서 하기</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>완벽</translation>
    </message>
    <message>
        <source>It tries to let you win.</source>
        <translation>일부러 져 주려고 해요.</translation>
    </message>
    <message>
        <source>It takes a win when it sees one.</source>
        <translation>이길 기회는 놓치지 않아요.</translation>
    </message>
    <message>
        <source>It takes a win, and blocks yours.</source>
        <translation>이길 기회는 잡고, 내 줄은 막아요.</translation>
    </message>
    <message>
        <source>It never loses.</source>
        <translation>절대 지지 않아요.</translation>
    </message>
    <message>
        <source>Play as X</source>
        <translation>X로 하기</translation>
    </message>
    <message>
        <source>Play as O</source>
        <translation>O로 하기</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>플레이어 %1의 차례입니다</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>플레이어 %1 승리!</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>무승부입니다!</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1번째 수</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An opponent&apos;s name and its level: &quot;Fox (Medium)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>친구</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>병아리</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>여우</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>acts</comment>
        <translation>병아리가</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>acts</comment>
        <translation>개구리가</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>acts</comment>
        <translation>여우가</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>acts</comment>
        <translation>부엉이가</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>acts</comment>
        <translation>로봇이</translation>
    </message>
    <message>
        <source>It starts well, and looks for two ways to win.</source>
        <translation>시작을 잘하고, 이길 길을 두 개 만들려고 해요.</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>번갈아 먼저 두기(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play the cell with that number</source>
        <translation>그 번호의 칸에 두기</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>다른 칸으로 옮겨 가기</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, 스페이스</translation>
    </message>
    <message>
        <source>Play the outlined cell</source>
        <translation>테두리가 있는 칸에 두기</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>돌아보기에서 한 수씩 넘기기</translation>
    </message>
    <message>
        <source>X goes first. Take turns to mark an empty cell. The first to get three in a row, across, down or diagonally, wins. If the board fills up and nobody has three in a row, it is a draw.</source>
        <translation>X부터 시작해서 번갈아 빈칸에 하나씩 둡니다. 가로, 세로, 대각선 중 한 줄을 먼저 채우는 쪽이 이깁니다. 아무도 한 줄을 채우지 못한 채 판이 가득 차면 무승부입니다.</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>틱택토 정보</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;The classic game of three in a row.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. It uses Qt under the GNU LGPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;틱택토 %1&lt;/h3&gt;&lt;p&gt;세 칸을 한 줄로 잇는 고전 게임입니다.&lt;/p&gt;&lt;p&gt;MIT 라이선스로 배포하는 자유 소프트웨어이며, GNU LGPL 버전 3에 따라 Qt를 사용합니다.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A question mark means a bad move.</source>
        <translation>물음표는 두면 좋지 않은 자리라는 뜻입니다.</translation>
    </message>
    <message>
        <source>The numbers in circles show the order of the moves.</source>
        <translation>동그라미 안의 숫자는 두는 순서입니다.</translation>
    </message>
    <message>
        <source>A grey mark with a bar is a move that will not happen.</source>
        <translation>막대가 그어진 회색 표시는 둘 수 없게 된 자리입니다.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>The coach&apos;s signs</source>
        <translation>코치가 쓰는 표시</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>지지 않는 법</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>게임 규칙</translation>
    </message>
    <message>
        <source>Opponents and stars</source>
        <translation>상대와 별</translation>
    </message>
    <message>
        <source>In a review, a question mark shows a mistake. A clock means that you could have won sooner.</source>
        <translation>돌아보기에서 물음표는 실수, 시계는 더 빨리 이길 수 있었다는 뜻입니다.</translation>
    </message>
    <message>
        <source>A dotted mark is a move that nobody has made yet. A tick means a good move.</source>
        <translation>점선 표시는 아직 아무도 두지 않은 자리입니다. 체크 표시는 두기 좋은 자리라는 뜻입니다.</translation>
    </message>
    <message>
        <source>A pale band shows the line that matters.</source>
        <translation>옅은 색 띠는 잘 봐야 할 줄입니다.</translation>
    </message>
    <message>
        <source>Pick a face at the top of the window to play the computer. Beat an opponent to earn its star. Nobody can beat Robot, so a draw earns its star.</source>
        <translation>컴퓨터와 하려면 창 위쪽에서 얼굴을 고릅니다. 그 상대를 처음 이기면 별을 받습니다. 로봇은 아무도 이길 수 없어서, 비기기만 해도 별을 받습니다.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>HowItWorksScreen</name>
    <message>
        <source>How It Works</source>
        <translation>작동 원리</translation>
    </message>
    <message>
        <source>Show a win on move 9</source>
        <translation>9수째 승리 예시</translation>
    </message>
    <message>
        <source>1. What the program remembers: the list of moves</source>
        <translation>1. 프로그램이 기억하는 것: 둔 칸의 목록</translation>
    </message>
    <message>
        <source>In your own program, a move counter does the same job: round % 2.</source>
        <translation>둔 횟수를 round에 0부터 세어 두면, round % 2로 똑같이 차례를 알 수 있어요.</translation>
    </message>
    <message>
        <source>2. What it does with each move, in this order</source>
        <translation>2. 한 수마다 이 순서로 하는 일</translation>
    </message>
    <message>
        <source>3. The eight lines that it checks</source>
        <translation>3. 검사하는 여덟 줄</translation>
    </message>
    <message>
        <source>Complete: all three equal, and not empty.</source>
        <translation>완성: 셋이 모두 같고, 빈칸이 아님</translation>
    </message>
    <message>
        <source>The real code</source>
        <translation>실제 코드</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>O 차례로</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>한 단계씩</translation>
    </message>
    <message>
        <source>The loop goes on, since one move can complete two.</source>
        <translation>한 수로 두 줄이 완성될 수도 있어서 반복문은 계속돼요.</translation>
    </message>
    <message>
        <source>Play for both X and O, or paste a board of your own. Step goes through the code.</source>
        <translation>X와 O를 모두 두어 보거나, 내 게임판을 복사해서 붙여 넣어 보세요. ‘한 단계씩’ 버튼으로 코드를 따라갈 수 있어요.</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>진짜 게임에서는 나올 수 없는 판</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>한 단계 뒤로</translation>
    </message>
    <message>
        <source>No line is complete. The board has %1 of 9 marks.</source>
        <translation>완성된 줄이 없어요. 9칸 중 %1칸이 찼어요.</translation>
    </message>
    <message>
        <source>The list and the turn stay as they were, and the program waits again.</source>
        <translation>목록과 차례는 그대로 두고, 다시 입력을 기다려요.</translation>
    </message>
</context>
<context>
    <name>LessonListScreen</name>
    <message>
        <source>Say whose lessons these are</source>
        <translation>배우는 사람 고르기</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>처음부터…</translation>
    </message>
    <message>
        <source>%1&apos;s lessons</source>
        <translation>%1 님의 공부</translation>
    </message>
    <message>
        <source>The guest&apos;s lessons</source>
        <translation>손님의 공부</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>이기는 법 배우기</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Start the Course Again</source>
        <translation>처음부터 다시 배우기</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어서 하기</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작하기</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>바꾸기…</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>이름…</translation>
    </message>
    <message numerus="yes">
        <source>%n to redo</source>
        <translation>
            <numerusform>다시 풀 문제 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>하는 중</translation>
    </message>
    <message>
        <source>New</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>지지 않는 법</translation>
    </message>
    <message>
        <source>There are no mistakes of yours to fix.</source>
        <translation>고칠 실수가 없어요.</translation>
    </message>
    <message>
        <source>You passed them all!</source>
        <translation>모두 통과했어요!</translation>
    </message>
    <message>
        <source>Learn five rules!</source>
        <translation>다섯 요령을 배워요!</translation>
    </message>
    <message>
        <source>Then nobody can beat you.</source>
        <translation>그러면 누구에게도 지지 않아요.</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Enter를 누르면 다음으로 넘어가요.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n to go</source>
        <translation>
            <numerusform>%1: 남은 문제 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>아까워요</translation>
    </message>
    <message>
        <source>Press Enter to try again.</source>
        <translation>Enter를 누르면 다시 해 볼 수 있어요.</translation>
    </message>
    <message>
        <source>You are %1. Type the number of a ticked cell: %2.</source>
        <translation>%1로 둘 차례예요. 체크 표시가 있는 칸의 번호를 누르세요: %2.</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>단원 통과!</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>잘 뒀어요!</translation>
    </message>
    <message>
        <source>You can try this one again later.</source>
        <translation>이 문제는 나중에 다시 나와요.</translation>
    </message>
    <message>
        <source>Now try it on your own.</source>
        <translation>이제 혼자서 해 보세요.</translation>
    </message>
    <message>
        <source>Now win!</source>
        <translation>이제 이겨 보세요!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Play a dotted mark.</source>
        <translation>점선 자리에 두세요.</translation>
    </message>
    <message>
        <source>You did not lose!</source>
        <translation>지지 않았어요!</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>계속해요!</translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>잘하고 있어요!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1하고 두기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Win</source>
        <translation>이기기</translation>
    </message>
    <message>
        <source>You are %1. Find the win.</source>
        <translation>%1로 둘 차례예요. 이기는 칸을 찾아보세요.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>막기</translation>
    </message>
    <message>
        <source>You are %1. Find the block.</source>
        <translation>%1로 둘 차례예요. 막을 칸을 찾아보세요.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>한가운데</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>변</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>구석</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>마지막 시험</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>양수걸이 만들기</translation>
    </message>
    <message>
        <source>You are %1. Make a fork, two ways to win at once, and then win.</source>
        <translation>%1로 둘 차례예요. 이길 길이 두 개인 양수걸이를 만들어 이겨 보세요.</translation>
    </message>
    <message>
        <source>A fork is two ways to win at once.</source>
        <translation>양수걸이는 이길 길을 한꺼번에 두 개 만드는 거예요.</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>양수걸이 막기</translation>
    </message>
    <message>
        <source>You are %1. Don&apos;t let the computer make a fork, two ways to win at once.</source>
        <translation>%1로 둘 차례예요. 컴퓨터가 양수걸이를 못 만들게 막으세요. 양수걸이는 이길 길을 두 개 만드는 거예요.</translation>
    </message>
    <message>
        <source>Look for the cell where they could make a fork.</source>
        <translation>상대가 양수걸이를 만들 칸을 찾아보세요.</translation>
    </message>
    <message>
        <source>Win in three</source>
        <translation>세 번에 이기기</translation>
    </message>
    <message>
        <source>You are %1. Win in three moves, whatever the computer does.</source>
        <translation>%1로 둘 차례예요. 컴퓨터가 어떻게 두든 세 번 두어 이겨 보세요.</translation>
    </message>
    <message>
        <source>First make them block, then make a fork, and then win.</source>
        <translation>먼저 상대가 막게 하고, 양수걸이를 만든 다음 이겨요.</translation>
    </message>
    <message>
        <source>You are %1. Get through the whole game without losing.</source>
        <translation>%1로 둘 차례예요. 끝까지 지지 않고 버텨 보세요.</translation>
    </message>
    <message>
        <source>You are %1. This is a trap: some moves here lose. Play one that does not.</source>
        <translation>%1로 둘 차례예요. 잘못 두면 지는 함정이에요. 지지 않는 칸에 두어 보세요.</translation>
    </message>
    <message>
        <source>You are %1. You went wrong here in one of your games. Find a better move.</source>
        <translation>%1로 둘 차례예요. 전에 게임을 하다가 여기서 실수했어요. 더 좋은 칸을 찾아보세요.</translation>
    </message>
    <message>
        <source>At every move, start from rule 1, and follow the first rule that fits. If none fits, take any empty cell. A line is a row, a column or a diagonal.</source>
        <translation>둘 때마다 1번부터 차례로 살펴서, 가장 먼저 맞는 요령대로 두세요. 맞는 요령이 없으면 아무 빈칸에나 두세요. 줄은 가로, 세로, 대각선을 말해요.</translation>
    </message>
    <message>
        <source>If you have two marks in one line and its third cell is empty, take it and win.</source>
        <translation>한 줄에 내 것이 두 개 있고 남은 칸이 비어 있으면, 그 칸에 두어 이기세요.</translation>
    </message>
    <message>
        <source>If they have two marks in one line and its third cell is empty, take it to block.</source>
        <translation>한 줄에 상대 것이 두 개 있고 남은 칸이 비어 있으면, 그 칸에 두어 막으세요.</translation>
    </message>
    <message>
        <source>If the centre is empty, take it.</source>
        <translation>한가운데가 비어 있으면 그 칸에 두세요.</translation>
    </message>
    <message>
        <source>If you have the centre and they have two diagonally opposite corners, take a side: the middle cell of an edge.</source>
        <translation>한가운데가 내 것이고 대각선으로 마주 보는 두 구석이 상대 것이면, 변(가장자리의 가운데 칸)에 두세요.</translation>
    </message>
    <message>
        <source>Take an empty corner that touches one of their marks; if none does, take any empty corner.</source>
        <translation>상대 것과 맞닿은 빈 구석에 두고, 그런 구석이 없을 때만 다른 빈 구석에 두세요.</translation>
    </message>
    <message>
        <source>You are %1. Use the five rules.</source>
        <translation>%1로 둘 차례예요. 다섯 요령을 써 보세요.</translation>
    </message>
    <message>
        <source>Use the rule!</source>
        <translation>요령을 써 봐요!</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>이길 수 있나요?</translation>
    </message>
    <message>
        <source>Can you block?</source>
        <translation>막을 수 있나요?</translation>
    </message>
    <message>
        <source>Can you make a fork?</source>
        <translation>양수걸이를 만들어 봐요!</translation>
    </message>
    <message>
        <source>Get two ways to win.</source>
        <translation>이길 길을 두 개 만들어요.</translation>
    </message>
    <message>
        <source>Can you stop a fork?</source>
        <translation>양수걸이를 막아 봐요!</translation>
    </message>
    <message>
        <source>Don&apos;t let them get two ways to win.</source>
        <translation>상대가 이길 길을 두 개 만들지 못하게 해요.</translation>
    </message>
    <message>
        <source>Win in three moves!</source>
        <translation>세 번 두어 이겨요!</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>잘 시작하기</translation>
    </message>
    <message>
        <source>Don&apos;t lose this game!</source>
        <translation>지지 말고 끝까지!</translation>
    </message>
    <message>
        <source>45 traps</source>
        <translation>함정 45개</translation>
    </message>
    <message>
        <source>Watch out, a trap!</source>
        <translation>조심, 함정이에요!</translation>
    </message>
    <message>
        <source>Find a safe move.</source>
        <translation>안전한 칸을 찾아요.</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>내 실수</translation>
    </message>
    <message>
        <source>Find a better move!</source>
        <translation>더 좋은 칸을 찾아요!</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>전에 내가 한 게임이에요.</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>요령 %1: %2</translation>
    </message>
    <message>
        <source>Two in a line? Win!</source>
        <translation>한 줄에 둘? 이겨요!</translation>
    </message>
    <message>
        <source>Play the dotted mark.</source>
        <translation>점선 자리에 두세요.</translation>
    </message>
    <message>
        <source>They have two? Block!</source>
        <translation>상대가 둘? 막아요!</translation>
    </message>
    <message>
        <source>Take the centre!</source>
        <translation>한가운데에 둬요!</translation>
    </message>
    <message>
        <source>But win or block first.</source>
        <translation>하지만 이기기와 막기가 먼저예요.</translation>
    </message>
    <message>
        <source>Take a side!</source>
        <translation>변에 둬요!</translation>
    </message>
    <message>
        <source>If you are between their corners.</source>
        <translation>내가 상대의 두 구석 사이일 때만 둬요.</translation>
    </message>
    <message>
        <source>Take a corner!</source>
        <translation>구석에 둬요!</translation>
    </message>
    <message>
        <source>Next to them, if you can.</source>
        <translation>되도록 상대 옆에 둬요.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>틱택토</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>코치(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>게임 돌아보기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>배우기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Back to Game</source>
        <translation>게임으로 돌아가기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>Reset S&amp;core…</source>
        <translation>점수 지우기(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>다시 시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Speak the Board</source>
        <translation>게임판 읽어 주기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>틱택토 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt 정보(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>상대(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Final Test</source>
        <translation>마지막 시험(&amp;F)</translation>
    </message>
    <message>
        <source>Name for &amp;X…</source>
        <translation>X의 이름(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Name for O…</source>
        <translation>O의 이름(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>게임판 복사(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Paste a Board or Game</source>
        <translation>게임판이나 게임 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Past Games</source>
        <translation>지난 게임(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>마음대로 두어 보기(&amp;E)</translation>
    </message>
    <message>
        <source>Your unfinished game is back.</source>
        <translation>하던 게임을 되살렸어요.</translation>
    </message>
    <message>
        <source>Ask the coach for a move, and why; again for the next step</source>
        <translation>코치에게 어디에 왜 두는지 묻기(다시 누르면 다음 단계)</translation>
    </message>
    <message>
        <source>Review a finished game</source>
        <translation>끝난 게임 돌아보기</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>지지 않는 법 배우기</translation>
    </message>
    <message>
        <source>Copy the board, as a picture and as text</source>
        <translation>게임판을 그림과 글로 복사하기</translation>
    </message>
    <message>
        <source>Paste a board or a list of moves</source>
        <translation>게임판이나 둔 순서 붙여넣기</translation>
    </message>
    <message>
        <source>Choose a past game to review</source>
        <translation>지난 게임 골라서 돌아보기</translation>
    </message>
    <message>
        <source>Try out moves from this board</source>
        <translation>이 판에서 마음대로 두어 보기</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>하던 게임으로 돌아가기</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>방금 둔 것 되돌리기</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>새 게임 시작하기</translation>
    </message>
    <message>
        <source>Put the board and the score into words</source>
        <translation>게임판과 점수를 글로 보고 듣기</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>전체 화면으로 보기</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>번갈아 먼저 두기(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>다시 두기(&amp;E)</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>되돌린 것 다시 두기</translation>
    </message>
    <message>
        <source>&amp;One Step Back</source>
        <translation>이전 화면으로(&amp;O)</translation>
    </message>
    <message>
        <source>Go back to where you just were</source>
        <translation>바로 앞 화면으로 돌아가기</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>플레이어 목록(&amp;L)</translation>
    </message>
    <message>
        <source>See, choose and rename the players</source>
        <translation>플레이어를 보고, 고르고, 이름 바꾸기</translation>
    </message>
    <message>
        <source>To play, type a cell&apos;s number, from 1 to 9, or use the arrow keys and Enter. %1 reads the board, %2 opens the lessons, and %3 is help.</source>
        <translation>1부터 9까지 칸 번호를 누르거나 방향키와 Enter로 두세요. %1 키는 게임판을 읽어 주고, %2 키는 배우기를, %3 키는 도움말을 열어요.</translation>
    </message>
    <message>
        <source>How It &amp;Works</source>
        <translation>작동 원리(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>X와 O(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Names and Score</source>
        <translation>이름과 점수(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>게임판(&amp;B)</translation>
    </message>
    <message>
        <source>To play the computer, Tab to the row of opponents.</source>
        <translation>컴퓨터와 하려면 Tab 키로 상대를 고르는 줄까지 가세요.</translation>
    </message>
</context>
<context>
    <name>MedalScreen</name>
    <message>
        <source>Medal</source>
        <translation>메달</translation>
    </message>
    <message>
        <source>Medal for %1</source>
        <translation>%1 님의 메달</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>그림 (*.png)</translation>
    </message>
    <message>
        <source>You passed the final test!</source>
        <translation>마지막 시험 통과!</translation>
    </message>
    <message>
        <source>Use the first rule you can</source>
        <translation>먼저 맞는 요령부터 써요</translation>
    </message>
    <message>
        <source>Play Robot</source>
        <translation>로봇하고 두기</translation>
    </message>
    <message>
        <source>Copy My Medal</source>
        <translation>내 메달 복사</translation>
    </message>
    <message>
        <source>Save My Medal to Print…</source>
        <translation>인쇄할 메달 저장…</translation>
    </message>
    <message>
        <source>Take the Test Again</source>
        <translation>시험 다시 보기</translation>
    </message>
    <message>
        <source>You can&apos;t be beaten!</source>
        <translation>이제 지지 않아요!</translation>
    </message>
    <message>
        <source>%1 can&apos;t be beaten!</source>
        <translation>%1 님은 지지 않아요!</translation>
    </message>
    <message>
        <source>Play like that, and you will never lose.</source>
        <translation>그렇게 두면 절대 지지 않아요.</translation>
    </message>
    <message>
        <source>Save My Medal</source>
        <translation>내 메달 저장</translation>
    </message>
    <message>
        <source>Your medal is ready to print: %1</source>
        <translation>이제 메달을 인쇄할 수 있어요: %1</translation>
    </message>
    <message>
        <source>Your medal cannot be saved as %1: %2</source>
        <translation>메달을 %1 파일로 저장할 수 없어요: %2</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>해냈어요!</translation>
    </message>
    <message>
        <source>Click a rule to read it.</source>
        <translation>요령을 누르면 읽을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>NameEdit</name>
    <message>
        <source>Names used before</source>
        <translation>전에 쓴 이름</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>모든 플레이어…</translation>
    </message>
    <message>
        <source>New player: %1</source>
        <translation>새 플레이어: %1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 님을 %2 님으로 이름 바꾸기</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>New game.</source>
        <translation>새 게임이에요.</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>되돌렸어요.</translation>
    </message>
    <message>
        <source>%1 took %2, %3.</source>
        <extracomment>Who acts, a cell&apos;s number and its place: &quot;X took 5, centre.&quot;</extracomment>
        <translation>%1 %2번, %3에 두었어요.</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>마지막 수: %1</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves</source>
        <translation>둔 순서</translation>
    </message>
    <message>
        <source>The text is longer than %1 KiB.</source>
        <translation>글이 %1KiB보다 길어요.</translation>
    </message>
    <message>
        <source>The clipboard gave no text.</source>
        <translation>클립보드에서 글을 받지 못했어요.</translation>
    </message>
    <message>
        <source>A pair of numbers may be a row and a column, or two moves.</source>
        <translation>숫자 두 개가 행과 열인지, 두 수인지 알 수 없어요.</translation>
    </message>
    <message>
        <source>These numbers may count the cells from 0 or from 1. If it is from 1, leave out the brackets.</source>
        <translation>칸을 0부터 센 것인지 1부터 센 것인지 알 수 없어요. 1부터 센 것이라면 괄호를 빼 주세요.</translation>
    </message>
    <message>
        <source>These numbers may all be cells, or some may count the moves.</source>
        <translation>숫자가 모두 칸 번호인지, 일부는 몇 번째 수인지를 뜻하는지 알 수 없어요.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>%1번 칸은 없어요.</translation>
    </message>
    <message>
        <source>Cell %1 is played after the game is over.</source>
        <translation>게임이 끝난 뒤에 %1번 칸에 두었어요.</translation>
    </message>
    <message>
        <source>Cell %1 is played twice.</source>
        <translation>%1번 칸에 두 번 두었어요.</translation>
    </message>
    <message>
        <source>There is no board in it, and no list of moves.</source>
        <translation>게임판도, 둔 순서도 찾지 못했어요.</translation>
    </message>
    <message>
        <source>There were several boards. This is the last.</source>
        <translation>게임판이 여러 개여서 마지막 것을 열었어요.</translation>
    </message>
    <message>
        <source>The moves do not lead to the board that comes with them.</source>
        <translation>둔 순서와 게임판이 서로 맞지 않아요.</translation>
    </message>
    <message>
        <source>“%1” is not part of a board or of a list of moves.</source>
        <translation>“%1” 글자는 게임판이나 둔 순서에 쓰지 않아요.</translation>
    </message>
    <message>
        <source>A board has nine cells, not %1.</source>
        <translation>게임판은 아홉 칸이어야 하는데 %1칸이에요.</translation>
    </message>
    <message>
        <source>A board has three rows, not %1.</source>
        <translation>게임판은 세 줄이어야 하는데 %1줄이에요.</translation>
    </message>
    <message>
        <source>A zero here may be an O or an empty cell.</source>
        <translation>숫자 0이 O인지 빈칸인지 알 수 없어요.</translation>
    </message>
    <message>
        <source>The digit %1 is not in its own cell.</source>
        <translation>%1번 칸이 아닌 곳에 그 번호가 적혀 있어요.</translation>
    </message>
    <message>
        <source>These numbers do not say which is X, O or an empty cell.</source>
        <translation>어느 숫자가 X이고 O이고 빈칸인지 알 수 없어요.</translation>
    </message>
    <message>
        <source>These look like rows and columns. Give each move as one number, from 1 to 9.</source>
        <translation>가로세로 번호 같아요. 둔 칸마다 1부터 9까지의 숫자 하나로 적어 주세요.</translation>
    </message>
    <message>
        <source>Spaces do not show for sure which cells are empty. Use a dot for each.</source>
        <translation>띄어쓰기만으로는 어느 칸이 비었는지 알 수 없어요. 빈칸마다 점을 찍어 주세요.</translation>
    </message>
    <message>
        <source>Not every row shows three cells. Use a dot for each empty cell.</source>
        <translation>세 칸이 아닌 줄이 있어요. 빈칸마다 점을 찍어 주세요.</translation>
    </message>
    <message>
        <source>It could be either player&apos;s turn, so I chose X.</source>
        <translation>누구 차례인지 알 수 없어서 X 차례로 할게요.</translation>
    </message>
    <message>
        <source>A row shows more than three cells. Leave out any legend beside the board.</source>
        <translation>칸이 세 개보다 많은 줄이 있어요. 게임판 옆의 번호 안내는 빼 주세요.</translation>
    </message>
</context>
<context>
    <name>OpponentButton</name>
    <message>
        <source>You have its star.</source>
        <translation>별을 받았어요.</translation>
    </message>
    <message>
        <source>No star yet.</source>
        <translation>아직 별이 없어요.</translation>
    </message>
    <message>
        <source>Play with a friend.</source>
        <translation>친구와 함께 둬요.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <comment>name</comment>
        <translation>틱택토</translation>
    </message>
    <message>
        <source>Get three in a row, and learn never to lose</source>
        <comment>summary</comment>
        <translation>세 칸을 한 줄로 잇고, 지지 않는 법을 배워 보세요</translation>
    </message>
    <message>
        <source>noughts;crosses;tictactoe;</source>
        <comment>keywords</comment>
        <translation>틱택토;삼목;tictactoe;</translation>
    </message>
    <message>
        <source>Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.</source>
        <comment>readme</comment>
        <translation>tictactoe를 실행하면 게임이 시작됩니다. glibc 2.35 이상과 X11 또는 Wayland가 필요합니다. add-to-menu.sh를 실행하면 프로그램 메뉴에 등록되고, Wayland에서도 아이콘이 표시됩니다.</translation>
    </message>
    <message>
        <source>Icon on the desktop</source>
        <comment>desktop-icon</comment>
        <translation>바탕 화면 아이콘</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is running. Close it, then choose Retry.</source>
        <comment>close-game</comment>
        <translation>틱택토가 실행 중입니다. 게임을 닫고 [다시 시도]를 누르십시오.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>nsis-language</comment>
        <translation>Korean</translation>
    </message>
    <message>
        <source>Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.</source>
        <comment>description</comment>
        <translation>친구와 둘이서 하거나, 다섯 컴퓨터 상대와 겨루며 별을 모아 보세요. 코치가 힌트를 주고 끝난 게임을 함께 돌아봐요. 짧은 단원들을 따라가며 지지 않는 법도 배울 수 있어요. 마우스, 키보드, 화면 낭독기로 모두 즐길 수 있어요.</translation>
    </message>
</context>
<context>
    <name>PastGamesModel</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>Who played X, and who played O.</extracomment>
        <translation>%1 대 %2</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Clear list…</source>
        <translation>목록 비우기…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>목록 비우기</translation>
    </message>
    <message>
        <source>Take every game off this list? You cannot get them back here. They stay in the saved file, and still count for scores and stars.</source>
        <translation>모든 게임을 이 목록에서 뺄까요? 목록에 다시 넣을 수는 없어요. 저장 파일에는 남고, 점수와 별에도 그대로 들어가요.</translation>
    </message>
    <message>
        <source>Past games: %1</source>
        <translation>지난 게임 %1판</translation>
    </message>
    <message>
        <source>Undo brings back the game that you deleted. The score stays.</source>
        <translation>되돌리기를 누르면 지운 게임을 되살릴 수 있어요. 점수는 그대로예요.</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>게임을 끝까지 두면 여기에 남아요.</translation>
    </message>
    <message>
        <source>Choose a game to review. The last %1 are listed.</source>
        <translation>돌아볼 게임을 고르세요. 최근 %1판까지 보여 줘요.</translation>
    </message>
</context>
<context>
    <name>PersonText</name>
    <message>
        <source>Second guest</source>
        <translation>두 번째 손님</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>Rules learnt: %1 of %2</source>
        <translation>배운 요령: %2개 중 %1개</translation>
    </message>
    <message>
        <source>Has the medal</source>
        <translation>메달 있음</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>둔 게임: %1판</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>별: %2개 중 %1개</translation>
    </message>
    <message>
        <source>Start the course over for %1? Their lessons and medal will go. Their games and stars stay.</source>
        <translation>%1 님의 공부를 처음부터 다시 할까요? 배운 내용과 메달은 사라지고, 게임 기록과 별은 남아요.</translation>
    </message>
    <message>
        <source>Someone has played as a guest before. Was that you, %1? If so, this becomes yours:</source>
        <translation>전에 손님으로 게임을 한 사람이 있어요. %1 님이었나요? 맞으면 이 기록을 가져와요:</translation>
    </message>
    <message>
        <source>Other lessons passed: %1 of %2</source>
        <translation>통과한 다른 단원: %2개 중 %1개</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>돌아보기</translation>
    </message>
    <message>
        <source>All five stars!</source>
        <translation>별 다섯 개 완성!</translation>
    </message>
    <message>
        <source>Undo brings back your unfinished game.</source>
        <translation>되돌리기를 누르면 하던 게임을 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>%1 is X this time, and starts. You swap X and O each game.</source>
        <translation>이번에 X를 맡아 먼저 둘 사람: %1. 한 판마다 X와 O를 서로 바꿔요.</translation>
    </message>
    <message>
        <source>%1 is X, and starts.</source>
        <translation>이번에 X를 맡아 먼저 둘 사람: %1</translation>
    </message>
    <message>
        <source>You won %1&apos;s star!</source>
        <translation>%1의 별을 받았어요!</translation>
    </message>
    <message>
        <source>You keep winning! Try someone harder.</source>
        <translation>계속 이기네요! 더 센 상대와 해 봐요.</translation>
    </message>
    <message>
        <source>So many draws! Learn a trick to win.</source>
        <translation>많이 비겼네요! 이기는 법을 배워 봐요.</translation>
    </message>
    <message>
        <source>Good try! A short lesson can help.</source>
        <translation>열심히 했어요! 조금 배우면 더 잘할 거예요.</translation>
    </message>
    <message>
        <source>Just you?</source>
        <translation>혼자예요?</translation>
    </message>
    <message>
        <source>Click me to play!</source>
        <translation>나를 눌러 같이 놀아요!</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1하고 두기</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>다시</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays %1. Press to say who that is.</source>
        <translation>%1로 둬요. 누르면 둘 사람을 정할 수 있어요.</translation>
    </message>
    <message>
        <source>Click to say who is playing</source>
        <translation>클릭해서 둘 사람 정하기</translation>
    </message>
</context>
<context>
    <name>PlayerPrompts</name>
    <message>
        <source>Was That You?</source>
        <translation>내가 맞나요?</translation>
    </message>
    <message>
        <source>Reset the score for “%1”? It cannot be brought back. Your stars stay.</source>
        <translation>“%1” 점수를 지울까요? 지우면 되돌릴 수 없어요. 별은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Reset Score</source>
        <translation>점수 지우기</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the left.</source>
        <translation>자리를 바꿨어요. 이제 %1 님이 왼쪽이에요.</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the right.</source>
        <translation>자리를 바꿨어요. 이제 %1 님이 오른쪽이에요.</translation>
    </message>
    <message>
        <source>The player has changed, so the lesson has closed.</source>
        <translation>플레이어가 바뀌어서 배우던 단원을 닫았어요.</translation>
    </message>
    <message>
        <source>You have started over, so the lesson has closed.</source>
        <translation>처음부터 다시 시작해서 단원을 닫았어요.</translation>
    </message>
    <message>
        <source>Change the name %1 to %2? The stars and lessons stay with this player.</source>
        <translation>이름을 %1 님에서 %2 님으로 바꿀까요? 별과 배운 내용은 그대로 남아요.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>The players have just changed. Please try again.</source>
        <translation>방금 플레이어가 바뀌었어요. 다시 해 주세요.</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Added: %1.</source>
        <translation>추가했어요: %1.</translation>
    </message>
    <message>
        <source>Players added: %1.</source>
        <translation>%1명을 추가했어요.</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>이미 있는 이름: %1.</translation>
    </message>
    <message>
        <source>Not added: %1.</source>
        <translation>추가하지 못한 이름: %1.</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>아무것도 추가하지 않았어요. %1</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup.</source>
        <translation>이 파일은 틱택토 백업이 아니에요.</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup, or it is damaged. %1</source>
        <translation>이 파일은 틱택토 백업이 아니거나 망가졌어요. %1</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>아무것도 추가하지 않았어요.</translation>
    </message>
    <message>
        <source>Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.</source>
        <translation>백업에서 가져왔어요. 플레이어: %1명. 게임: %2판. 통과한 단원: %3개. 메달: %4개.</translation>
    </message>
    <message>
        <source>Everything in that backup was here already.</source>
        <translation>그 백업에 든 것은 이미 모두 있어요.</translation>
    </message>
    <message>
        <source>The backup is damaged, so a part of it may be missing. %1</source>
        <translation>백업이 망가져서 빠진 것이 있을 수 있어요. %1</translation>
    </message>
    <message>
        <source>Remove %1? Their name, scores, stars, lessons and medal will go.</source>
        <translation>%1 님을 지울까요? 이름, 점수, 별, 배운 내용, 메달이 사라져요.</translation>
    </message>
    <message>
        <source>Remove these %1 players? Their names, scores, stars, lessons and medals will go.</source>
        <translation>플레이어 %1명을 지울까요? 이름, 점수, 별, 배운 내용, 메달이 사라져요.</translation>
    </message>
    <message>
        <source>These old copies of the saved file may hold the name too. They will be deleted, and Undo cannot bring them back: %1</source>
        <translation>저장 파일의 예전 복사본에도 이 이름이 있을 수 있어요. 이 복사본도 지워지고, 되돌릴 수 없어요: %1</translation>
    </message>
    <message>
        <source>Since this backup was made, these players have been removed or have started over: %1. Bring back what they had?</source>
        <translation>이 백업을 만든 뒤에 지워졌거나 처음부터 다시 시작한 플레이어가 있어요: %1. 예전 기록을 되살릴까요?</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>이름은 %1글자까지 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>The game remembers at most %1 players. To make room, remove some from the list of players.</source>
        <translation>플레이어는 %1명까지만 기억해요. 플레이어 목록에서 몇 명을 지우면 자리가 생겨요.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a mark acts</comment>
        <translation>%1가</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a named person acts</comment>
        <translation>%1 님이</translation>
    </message>
    <message>
        <source>The computer</source>
        <comment>acts</comment>
        <translation>컴퓨터가</translation>
    </message>
    <message>
        <source>You</source>
        <comment>acts</comment>
        <translation>내가</translation>
    </message>
    <message>
        <source>the computer</source>
        <comment>acts</comment>
        <translation>컴퓨터가</translation>
    </message>
    <message>
        <source>you</source>
        <comment>acts</comment>
        <translation>내가</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <translation>%1 님의 차례입니다 (%2)</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>내 차례입니다 (%1)</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 님 승리!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>%4 wins %1 · %5 wins %2
Draws %3</source>
        <translation>%4: %1승 · %5: %2승
무승부 %3</translation>
    </message>
    <message>
        <source>Wins %1 · Losses %2
Draws %3</source>
        <translation>%1승 · %2패
무승부 %3</translation>
    </message>
    <message>
        <source>X wins %1 · O wins %2
Draws %3</source>
        <translation>X %1승 · O %2승
무승부 %3</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>in a message</comment>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>Three in a row: %1.</source>
        <translation>완성한 줄: %1.</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <comment>in a message</comment>
        <translation>비겼어요!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <translation>%1 님 차례예요(%2).</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn.</source>
        <translation>%1 차례예요.</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>내 차례예요(%1).</translation>
    </message>
    <message>
        <source>X: %1. O: %2.</source>
        <translation>X: %1. O: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1. The computer&apos;s wins: %2. Draws: %3.</source>
        <translation>나는 %1판, 컴퓨터는 %2판 이겼고, %3판 비겼어요.</translation>
    </message>
    <message>
        <source>Score: %1 for %2, %3 for %4, %5 drawn.</source>
        <extracomment>Each number of wins with its player, and then the draws.</extracomment>
        <translation>점수: %2, %1승. %4, %3승. 무승부 %5판.</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>판이 비어 있어요.</translation>
    </message>
    <message>
        <source>Top row: %1. Middle row: %2. Bottom row: %3.</source>
        <translation>맨 윗줄: %1. 가운데 줄: %2. 맨 아랫줄: %3.</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <comment>the computer</comment>
        <translation>%1의 차례입니다 (%2)</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 님의 차례입니다</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <comment>the computer</comment>
        <translation>%1의 차례입니다</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>내 차례입니다</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>the computer</comment>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <comment>the computer</comment>
        <translation>%1 차례예요(%2).</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>고치기…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>처음부터…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>지우기…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>플레이어 추가…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>다 했어요</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>이름 쓰기 또는 목록 붙여넣기</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a whole list. Enter once more ends it.</source>
        <translation>이름을 쓰고 Enter를 누르거나, 목록을 통째로 붙여 넣으세요. Enter를 한 번 더 누르면 끝나요.</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>%1 님의 새 이름</translation>
    </message>
    <message>
        <source>There is a player called %2 already. Make them one player? All the games and lessons of %1 will then belong to %2.</source>
        <translation>%2 님이 이미 있어요. 한 사람으로 합칠까요? %1 님의 게임과 배운 내용이 모두 %2 님의 것이 돼요.</translation>
    </message>
    <message>
        <source>Join Two Players</source>
        <translation>플레이어 합치기</translation>
    </message>
    <message>
        <source>%1 is now called %2. Undo takes that back.</source>
        <translation>%1 님은 이제 %2 님이에요. 되돌리기를 누르면 원래대로 돼요.</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>처음부터 다시</translation>
    </message>
    <message>
        <source>%1 starts the lessons over. Undo takes that back.</source>
        <translation>%1 님은 처음부터 다시 배워요. 되돌리기를 누르면 원래대로 돼요.</translation>
    </message>
    <message>
        <source>%1 has been removed. Undo takes that back.</source>
        <translation>%1 님을 지웠어요. 되돌리기를 누르면 원래대로 돼요.</translation>
    </message>
    <message>
        <source>This file cannot be deleted, so please delete it: %1</source>
        <translation>이 파일을 지우지 못했어요. 직접 지워 주세요: %1</translation>
    </message>
    <message>
        <source>The last change has been taken back.</source>
        <translation>방금 바꾼 것을 되돌렸어요.</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>플레이어 %1명</translation>
    </message>
    <message>
        <source>Copy Progress</source>
        <translation>진도 복사</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>백업하기…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>백업 불러오기…</translation>
    </message>
    <message>
        <source>That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 letters.</source>
        <translation>너무 많아서 붙여 넣을 수 없어요. 목록은 %L1행, %L2열, %L3글자까지 돼요.</translation>
    </message>
    <message>
        <source>Everyone&apos;s progress is copied. Paste it into a spreadsheet.</source>
        <translation>모두의 진도를 복사했어요. 스프레드시트에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Remove Players</source>
        <translation>플레이어 지우기</translation>
    </message>
    <message>
        <source>Something has just changed in another window, so nobody has been removed.</source>
        <translation>방금 다른 창에서 바뀐 것이 있어서 아무도 지우지 않았어요.</translation>
    </message>
    <message>
        <source>%1 players have been removed. Undo takes that back.</source>
        <translation>플레이어 %1명을 지웠어요. 되돌리기를 누르면 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>I can&apos;t find that name.</source>
        <translation>그 이름은 없어요.</translation>
    </message>
    <message>
        <source>Press Esc to see everyone.</source>
        <translation>Esc를 누르면 모두 보여요.</translation>
    </message>
    <message>
        <source>Pick a player, or several with Ctrl or Shift. Restore only adds: it takes nothing away.</source>
        <translation>플레이어를 고르세요. Ctrl이나 Shift로 여러 명을 고를 수 있어요. 백업 불러오기는 더하기만 하고, 아무것도 지우지 않아요.</translation>
    </message>
    <message>
        <source>Nobody has played yet. Add players, or press Edit to restore a backup.</source>
        <translation>아직 게임을 한 사람이 없어요. 플레이어를 추가하거나, 고치기를 눌러 백업을 불러오세요.</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>누가 %1로 둘까요?</translation>
    </message>
    <message>
        <source>Click your name, or start to type it.</source>
        <translation>내 이름을 누르거나, 앞 글자를 써 보세요.</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>찾기: %1</translation>
    </message>
</context>
<context>
    <name>ProgressTable</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Rules learnt</source>
        <translation>배운 요령</translation>
    </message>
    <message>
        <source>Other lessons passed</source>
        <translation>통과한 다른 단원</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>메달</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>있음</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Two players</source>
        <translation>둘이서 하기</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 해 보기</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>연습 게임</translation>
    </message>
    <message>
        <source>Move %1 was the last chance.</source>
        <translation>마지막 기회는 %1번째 수였어요.</translation>
    </message>
    <message>
        <source>Try from move %1</source>
        <translation>%1번째부터</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Against Robot</source>
        <translation>로봇하고 두기</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>%1하고 하는 게임</translation>
    </message>
    <message>
        <source>It is too late here.</source>
        <translation>여기서는 이미 늦었어요.</translation>
    </message>
    <message>
        <source>They can always win now.</source>
        <translation>이제 상대가 꼭 이길 수 있어요.</translation>
    </message>
    <message>
        <source>Try another move!</source>
        <translation>다른 칸에 둬 봐요!</translation>
    </message>
    <message>
        <source>This is just for fun.</source>
        <translation>그냥 재미로 하는 거예요.</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Turning point</source>
        <translation>중요한 순간</translation>
    </message>
    <message>
        <source>Past game</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>연습 게임</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>붙여 넣은 게임</translation>
    </message>
    <message>
        <source>Reviewing move %1 of %2</source>
        <translation>돌아보기: %2수 중 %1번째</translation>
    </message>
    <message>
        <source>You made no mistake in this game.</source>
        <translation>이번 게임에서는 한 번도 실수하지 않았어요.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Move %1, by %2</source>
        <translation>%1번째 수, %2</translation>
    </message>
    <message>
        <source>Move %1, by %2: a mistake</source>
        <translation>%1번째 수, %2: 실수</translation>
    </message>
    <message>
        <source>Move %1, by %2: a slower win</source>
        <translation>%1번째 수, %2: 더 빨리 이길 수 있었어요</translation>
    </message>
    <message>
        <source>Nobody made a mistake in this game.</source>
        <translation>이번 게임에서는 아무도 실수하지 않았어요.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>잘했어요!</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>여기서 다시</translation>
    </message>
</context>
<context>
    <name>ScoreLabel</name>
    <message>
        <source>Draws: %1</source>
        <translation>무승부: %1</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Swap X and O</source>
        <translation>X와 O 맞바꾸기</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>%1의 이름</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>다 했어요</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>판 만드는 중</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>진짜 게임에서는 나올 수 없는 판</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>되돌리기를 누르면 만들던 게임판을 되살릴 수 있어요.</translation>
    </message>
    <message>
        <source>Click a cell to place the mark chosen above, or type X, O or Delete.</source>
        <translation>칸을 누르면 위에서 고른 표시가 놓여요. X, O, Delete 키를 써도 돼요.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A preference was not understood. %1 The file is %2</source>
        <translation>읽을 수 없는 설정이 있어요. %1 설정 파일: %2</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved. %1</source>
        <translation>설정을 저장할 수 없어요. %1</translation>
    </message>
    <message>
        <source>Cell &amp;Numbers</source>
        <translation>칸 번호 표시(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keypad Order (7 at Top Left)</source>
        <translation>숫자 키패드 순서: 왼쪽 위가 7(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Where Each Move Leads</source>
        <translation>칸마다 결과 미리 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>소리(&amp;S)</translation>
    </message>
    <message>
        <source>Talking &amp;Opponents</source>
        <translation>말하는 상대(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What if you take a corner?</source>
        <translation>구석에 두면 어떨까요?</translation>
    </message>
    <message>
        <source>You are O. A corner is often good, but not here. Say you play %1.</source>
        <translation>O로 둘 차례예요. 구석은 보통 좋지만 여기서는 아니에요. %1번에 두었다고 해 볼게요.</translation>
    </message>
    <message>
        <source>They get two ways to win!</source>
        <translation>상대가 이길 길이 두 개!</translation>
    </message>
    <message>
        <source>They block at %1, and then have two ways to win. You can stop only one.</source>
        <translation>상대가 %1번을 막으면서 이길 길을 두 개 만들어요. 나는 하나만 막을 수 있어요.</translation>
    </message>
    <message>
        <source>This trick can beat Owl!</source>
        <translation>부엉이를 이기는 꾀!</translation>
    </message>
    <message>
        <source>Go first, and take the centre.</source>
        <translation>먼저 시작해서 한가운데에 두세요.</translation>
    </message>
    <message>
        <source>This trick can beat Owl. You are X. First take the centre, %1.</source>
        <translation>이 꾀로 부엉이를 이길 수 있어요. X로 둘 차례예요. 먼저 한가운데인 %1번에 두세요.</translation>
    </message>
    <message>
        <source>They take a corner.</source>
        <translation>상대가 구석에 둬요.</translation>
    </message>
    <message>
        <source>You take the corner across from it.</source>
        <translation>나는 그 맞은편 구석에 둬요.</translation>
    </message>
    <message>
        <source>They take a corner, %1. Take the corner across from it, %2. Then look for a fork.</source>
        <translation>상대가 구석인 %1번에 둬요. 그 맞은편 구석인 %2번에 두세요. 그다음 양수걸이를 찾아보세요.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The saved file was damaged. %1 Everything readable has been kept, and the original is set aside as %2</source>
        <translation>저장 파일이 망가졌어요. %1 멀쩡한 부분은 살렸고, 원본은 여기에 따로 두었어요: %2</translation>
    </message>
    <message>
        <source>The saved file is damaged. %1 It has been left as it is.</source>
        <translation>저장 파일이 망가졌어요. %1 파일은 그대로 두었어요.</translation>
    </message>
    <message>
        <source>You can play on, but the game cannot save. %1</source>
        <translation>게임은 계속할 수 있지만 저장이 안 돼요. %1</translation>
    </message>
    <message>
        <source>The saved file was damaged. %1 Nothing in it could be read. It is set aside as %2</source>
        <translation>저장 파일이 망가져 있었어요. %1 아무것도 읽을 수 없었어요. 원본은 여기에 두었어요: %2</translation>
    </message>
    <message>
        <source>A sync program left a copy beside the saved file. What it held has been added: %1</source>
        <translation>동기화 프로그램이 저장 파일 옆에 복사본을 남겨서, 그 내용을 추가했어요: %1</translation>
    </message>
    <message>
        <source>That copy is from an older version, which kept only totals, so some games may count twice. Where both had a total for the same two players, the larger stands, as a rule.</source>
        <translation>그 복사본은 합계만 저장하던 예전 버전의 것이라서, 두 번 세어지는 게임이 있을 수 있어요. 같은 두 사람의 합계가 양쪽에 있으면, 보통은 더 큰 쪽을 써요.</translation>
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
        <translation>이 수는 둘 수 없어요.</translation>
    </message>
    <message>
        <source>The move is allowed.</source>
        <translation>이 수는 둘 수 있어요.</translation>
    </message>
    <message>
        <source>The &amp;&amp; stops here, and asks no more.</source>
        <translation>&amp;&amp;는 여기서 멈추고, 뒤의 조건은 검사하지 않아요.</translation>
    </message>
    <message>
        <source>There is no winner.</source>
        <translation>이긴 쪽이 없어요.</translation>
    </message>
    <message>
        <source>This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. In C, with an array that starts at 0, you would test board[a - 1] != &apos; &apos;.</source>
        <translation>C++ 코드예요. at(a)는 a번 칸의 표시이고, 빈칸이면 false로 취급돼요. C에서 0부터 시작하는 배열을 쓴다면 board[a - 1] != &apos; &apos;로 검사해요.</translation>
    </message>
</context>
</TS>
