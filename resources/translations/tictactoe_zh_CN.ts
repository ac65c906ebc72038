<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ActionRules</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可以重做的。</translation>
    </message>
    <message>
        <source>There is no finished game of yours here to review.</source>
        <translation>这里没有你下完的棋可以回看。</translation>
    </message>
    <message>
        <source>Only a game that began on an empty board can be reviewed.</source>
        <translation>从空棋盘开始下的棋才能回看。</translation>
    </message>
    <message>
        <source>Review opens once this game is finished.</source>
        <translation>下完这一局才能回看。</translation>
    </message>
    <message>
        <source>You are already at the game.</source>
        <translation>你已经在下棋的地方了。</translation>
    </message>
    <message>
        <source>There is no help in the final test.</source>
        <translation>毕业考试要自己想，没有提示。</translation>
    </message>
    <message>
        <source>A finished game cannot be undone.</source>
        <translation>下完的棋不能撤销。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可以撤销的。</translation>
    </message>
    <message>
        <source>There is no move to ask about just now.</source>
        <translation>现在没有可以提示的棋。</translation>
    </message>
    <message>
        <source>There is no board here to copy.</source>
        <translation>这里没有可以复制的棋盘。</translation>
    </message>
    <message>
        <source>You are already exploring.</source>
        <translation>已经在试下了。</translation>
    </message>
</context>
<context>
    <name>BackupPrompts</name>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>存档 (*.json)</translation>
    </message>
    <message>
        <source>The backup cannot be saved. %1</source>
        <translation>无法保存备份。%1</translation>
    </message>
    <message>
        <source>Everyone&apos;s games and lessons are in this backup: %1</source>
        <translation>大家下过的棋和课程进度都在这个备份里：%1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Saved games (*.json *.json.*)</source>
        <translation>存档 (*.json *.json.*)</translation>
    </message>
</context>
<context>
    <name>BoardKeyboard</name>
    <message>
        <source>Left edge.</source>
        <translation>到最左边了。</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>到最右边了。</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>到最上边了。</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>到最下边了。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type the number of an empty cell.</source>
        <translation>“%1”不是数字。请按一个空格子的数字。</translation>
    </message>
    <message>
        <source>Turn on Num Lock to play with the keypad.</source>
        <translation>要用小键盘下棋，请先打开 Num Lock。</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>接着看</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>CellPainter</name>
    <message>
        <source>= Draw</source>
        <translation>= 平</translation>
    </message>
    <message>
        <source>▲ Win</source>
        <translation>▲ 赢</translation>
    </message>
    <message>
        <source>▼ Loss</source>
        <translation>▼ 输</translation>
    </message>
</context>
<context>
    <name>CellState</name>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>A cell&apos;s number, place and mark: &quot;5, centre, X&quot;.</extracomment>
        <translation>%1号，%2，%3</translation>
    </message>
    <message>
        <source>%1, leads to a draw</source>
        <translation>%1，下这里是平局</translation>
    </message>
    <message>
        <source>%1, leads to a win</source>
        <translation>%1，下这里能赢</translation>
    </message>
    <message>
        <source>%1, leads to a loss</source>
        <translation>%1，下这里会输</translation>
    </message>
</context>
<context>
    <name>Chatter</name>
    <message>
        <source>Hi, I&apos;m Chick!</source>
        <translation>你好，我是小鸡！</translation>
    </message>
    <message>
        <source>Get three in a line to win my star.</source>
        <translation>三个连成一线，我就送你星星。</translation>
    </message>
    <message>
        <source>Peep! You blocked me!</source>
        <translation>叽！你挡住我啦！</translation>
    </message>
    <message>
        <source>Peep! You set a trap!</source>
        <translation>叽！你设了个陷阱！</translation>
    </message>
    <message>
        <source>Peep peep! My star is yours!</source>
        <translation>叽叽！我的星星送你啦！</translation>
    </message>
    <message>
        <source>Peep! Good game!</source>
        <translation>叽！这局真不错！</translation>
    </message>
    <message>
        <source>That was fun! Play again?</source>
        <translation>真好玩！再来一局？</translation>
    </message>
    <message>
        <source>Yay! You did it!</source>
        <translation>耶！你做到啦！</translation>
    </message>
    <message>
        <source>Peep peep! You are good at this!</source>
        <translation>叽叽！你真会下！</translation>
    </message>
    <message>
        <source>We filled it all up!</source>
        <translation>我们把格子填满啦！</translation>
    </message>
    <message>
        <source>Nobody won. That was fun!</source>
        <translation>谁都没赢。真好玩！</translation>
    </message>
    <message>
        <source>Ribbit! I&apos;m Frog.</source>
        <translation>呱！我是青蛙。</translation>
    </message>
    <message>
        <source>Beat me to win my star.</source>
        <translation>赢了我，星星就给你。</translation>
    </message>
    <message>
        <source>Ribbit! Good block!</source>
        <translation>呱！挡得好！</translation>
    </message>
    <message>
        <source>Splash! I fell into your trap!</source>
        <translation>扑通！我掉进陷阱啦！</translation>
    </message>
    <message>
        <source>Ribbit! Here, catch my star!</source>
        <translation>呱！接住我的星星！</translation>
    </message>
    <message>
        <source>Hop, hop, hop! Three in a line!</source>
        <translation>跳，跳，跳！连成三个啦！</translation>
    </message>
    <message>
        <source>Ribbit! Shall we hop again?</source>
        <translation>呱！我们再跳一回？</translation>
    </message>
    <message>
        <source>You hopped right past me!</source>
        <translation>你跳到我前面啦！</translation>
    </message>
    <message>
        <source>Ribbit! What a good game!</source>
        <translation>呱！这局真好玩！</translation>
    </message>
    <message>
        <source>No more room to hop!</source>
        <translation>没地方跳啦！</translation>
    </message>
    <message>
        <source>Ribbit! The pond is full.</source>
        <translation>呱！池塘满啦。</translation>
    </message>
    <message>
        <source>I&apos;m Fox, and I block!</source>
        <translation>我是狐狸，我会挡！</translation>
    </message>
    <message>
        <source>Trick me to win my star.</source>
        <translation>让我上当，星星就给你。</translation>
    </message>
    <message>
        <source>Hey, you blocked me!</source>
        <translation>嘿，被你挡住了！</translation>
    </message>
    <message>
        <source>Oh no! You tricked me!</source>
        <translation>哎呀！我上当了！</translation>
    </message>
    <message>
        <source>Wow! Take my star!</source>
        <translation>哇！星星送给你！</translation>
    </message>
    <message>
        <source>Got it! One more game?</source>
        <translation>连上喽！再来一局？</translation>
    </message>
    <message>
        <source>My lucky day! Play again?</source>
        <translation>今天运气真好！还玩吗？</translation>
    </message>
    <message>
        <source>You are as clever as a fox!</source>
        <translation>你和狐狸一样聪明！</translation>
    </message>
    <message>
        <source>Well played, my friend!</source>
        <translation>下得漂亮，朋友！</translation>
    </message>
    <message>
        <source>You are hard to trick!</source>
        <translation>想让你上当可真难！</translation>
    </message>
    <message>
        <source>So close! One more?</source>
        <translation>就差一点！再来？</translation>
    </message>
    <message>
        <source>Hoo! I&apos;m Owl.</source>
        <translation>咕！我是猫头鹰。</translation>
    </message>
    <message>
        <source>Set a trap to win my star.</source>
        <translation>设个陷阱，来赢我的星星吧。</translation>
    </message>
    <message>
        <source>Hoo! You saw my plan.</source>
        <translation>咕！你看出我的想法了。</translation>
    </message>
    <message>
        <source>Hoo! I did not see that coming!</source>
        <translation>咕！这我可没想到！</translation>
    </message>
    <message>
        <source>How wise you are! Have my star.</source>
        <translation>你真会动脑筋！星星送给你。</translation>
    </message>
    <message>
        <source>Hoo! Each game helps you learn.</source>
        <translation>咕！每下一局都有进步。</translation>
    </message>
    <message>
        <source>A fine game. Shall we try again?</source>
        <translation>这局真不错。再来一局？</translation>
    </message>
    <message>
        <source>Hoo! You play so well.</source>
        <translation>咕！你下得真好。</translation>
    </message>
    <message>
        <source>Very wise. Well done!</source>
        <translation>真聪明，下得好！</translation>
    </message>
    <message>
        <source>Hoo! We both did well.</source>
        <translation>咕！我们都下得不错。</translation>
    </message>
    <message>
        <source>Hoo! That made me think.</source>
        <translation>咕！这局让我想了好久。</translation>
    </message>
    <message>
        <source>Beep! I am Robot.</source>
        <translation>嘀！我是机器人。</translation>
    </message>
    <message>
        <source>I never lose. A draw wins my star.</source>
        <translation>我从不输。平局就送你星星。</translation>
    </message>
    <message>
        <source>Beep! Line blocked.</source>
        <translation>嘀！线被挡住了。</translation>
    </message>
    <message>
        <source>Beep boop! Star sent to you!</source>
        <translation>嘀嘟！星星已送出！</translation>
    </message>
    <message>
        <source>Beep! Good game, friend.</source>
        <translation>嘀！好棋，朋友。</translation>
    </message>
    <message>
        <source>Boop! Please play me again.</source>
        <translation>嘟！请再和我下一局。</translation>
    </message>
    <message>
        <source>Beep! That is a top score!</source>
        <translation>嘀！这是最高分！</translation>
    </message>
    <message>
        <source>Boop! You made no mistakes.</source>
        <translation>嘟！你一步都没错。</translation>
    </message>
    <message>
        <source>Peep! Your turn!</source>
        <translation>叽！到你啦！</translation>
    </message>
    <message>
        <source>Hop in! Your turn.</source>
        <translation>跳进来吧！到你啦。</translation>
    </message>
    <message>
        <source>Your move, my friend!</source>
        <translation>该你喽，朋友！</translation>
    </message>
    <message>
        <source>Your turn. Take your time.</source>
        <translation>轮到你了，慢慢想。</translation>
    </message>
    <message>
        <source>Beep! Your turn.</source>
        <translation>嘀！请你下棋。</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ClassListModel</name>
    <message>
        <source>Already a player</source>
        <translation>已有这位玩家</translation>
    </message>
    <message>
        <source>Over %1 letters</source>
        <translation>超过 %1 个字</translation>
    </message>
    <message>
        <source>In the list twice</source>
        <translation>名单里重复了</translation>
    </message>
    <message>
        <source>Will be added as</source>
        <translation>添加后的名字</translation>
    </message>
    <message>
        <source>Column %1, with %2</source>
        <translation>第 %1 列，里面有%2</translation>
    </message>
</context>
<context>
    <name>ClassListScreen</name>
    <message>
        <source>The pasted list</source>
        <translation>粘贴的名单</translation>
    </message>
    <message>
        <source>Add these players?</source>
        <translation>添加这些玩家吗？</translation>
    </message>
    <message>
        <source>Names to add: %1</source>
        <translation>要添加的名字：%1</translation>
    </message>
    <message>
        <source>Names left out: %1</source>
        <translation>不添加的名字：%1</translation>
    </message>
    <message>
        <source>In the table, Space ticks, and Enter changes a name.</source>
        <translation>在表格里，按空格键打勾，按回车改名字。</translation>
    </message>
    <message>
        <source>Add players (%1)</source>
        <translation>添加玩家（%1）</translation>
    </message>
    <message>
        <source>Tick the columns of a name, in the order you want. Double-click a name to change it.</source>
        <translation>按你想要的顺序，勾选名字所在的列。双击名字可以修改。</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>双击名字可以修改。</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied, as a picture and as text.</source>
        <translation>已复制为图片和文字。</translation>
    </message>
    <message>
        <source>Copied, as text.</source>
        <translation>已复制为文字。</translation>
    </message>
    <message>
        <source>Cannot paste that. %1</source>
        <translation>没法粘贴。%1</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1.</source>
        <translation>下%1号。</translation>
    </message>
    <message>
        <source>%1 could have won by playing %2.</source>
        <translation>%1当时下%2号就能赢。</translation>
    </message>
    <message>
        <source>%1 could have got a draw by playing %2.</source>
        <translation>%1当时下%2号就能下成平局。</translation>
    </message>
    <message>
        <source>Every move here wins just as fast.</source>
        <translation>现在下哪里都赢得一样快。</translation>
    </message>
    <message>
        <source>Every move here loses just as fast.</source>
        <translation>现在下哪里都输得一样快。</translation>
    </message>
    <message>
        <source>It fills %1 and wins.</source>
        <translation>这样就连成%1，赢了。</translation>
    </message>
    <message>
        <source>It makes a fork, with two ways to win: %1 and %2, and %3 can block only one.</source>
        <translation>这是双杀：%1和%2都快连成了，%3只能挡住一条。</translation>
    </message>
    <message>
        <source>It makes two in %1, and then %2 can always win.</source>
        <translation>这样%1就有两个棋子了，之后%2总有办法赢。</translation>
    </message>
    <message>
        <source>It blocks %1, and then %2 can always win.</source>
        <translation>这样挡住了%1，之后%2总有办法赢。</translation>
    </message>
    <message>
        <source>It is the last cell, and the game ends in a draw.</source>
        <translation>这是最后一格，结果是平局。</translation>
    </message>
    <message>
        <source>Every move here is safe: with no mistakes, the game is a draw.</source>
        <translation>现在下哪里都安全：只要没人下错，就是平局。</translation>
    </message>
    <message>
        <source>It blocks %1, where %2 would win next.</source>
        <translation>这样挡住了%1，不然%2下一步就赢了。</translation>
    </message>
    <message>
        <source>It takes the cell where %1 could make a fork, with two ways to win: %2 and %3.</source>
        <translation>先占住这一格，不然%1能在这里用%2和%3做出双杀。</translation>
    </message>
    <message>
        <source>It makes two in %1, so %2 must block at %3, with no time for a fork at %4.</source>
        <translation>这样%1就快连成了，%2只好去挡%3号，来不及在%4号做双杀。</translation>
    </message>
    <message>
        <source>It is the only safe move: after any other, %1 can always win.</source>
        <translation>只有这一步是安全的：下别处，%1就一定能赢。</translation>
    </message>
    <message>
        <source>It is safe, but a move like %1 would give %2 a sure win.</source>
        <translation>这一步是安全的；要是下在%1号这样的地方，%2就一定能赢。</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by filling %3: that is a fork, two ways to win.</source>
        <translation>这样挡住了%1，但%2还能连成%3。这就是双杀，同时有两条路能赢。</translation>
    </message>
    <message>
        <source>But %1 can still win by playing %2 for a fork, two ways to win.</source>
        <translation>不过%1还是能赢：下%2号就是双杀，同时有两条路能赢。</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win.</source>
        <translation>这样挡住了%1，但%2还是能赢：下%3号就是双杀，同时有两条路能赢。</translation>
    </message>
    <message>
        <source>%1 can play %2, to make two in %3.</source>
        <translation>%1可以下%2号，准备连成%3。</translation>
    </message>
    <message>
        <source>%1 can play %2, with two ways to win: %3 and %4.</source>
        <translation>%1下%2号，就有两条路能赢：%3和%4。</translation>
    </message>
    <message>
        <source>%1 can fill %3 at %2, and win.</source>
        <translation>%1下%2号，连成%3就赢了。</translation>
    </message>
    <message>
        <source>%1 can block only one line, like at %2.</source>
        <translation>%1只能挡住一条线，比如挡在%2号。</translation>
    </message>
    <message>
        <source>%1 can try %2, but no move helps.</source>
        <translation>%1可以试试%2号，但下哪里都没用。</translation>
    </message>
    <message>
        <source>%1 must block %3 at %2.</source>
        <translation>%1只好下%2号，挡住%3。</translation>
    </message>
    <message>
        <source>%1 played %2, but had two in one line; win at %3.</source>
        <translation>%1下了%2号，其实一条线上已经有两个棋子了，下%3号就赢了。</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help.</source>
        <translation>%1下了%2号，可是%3有两条路能赢：%4和%5，怎么挡都没用了。</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two in one line; block at %4.</source>
        <translation>%1下了%2号，可是%3在一条线上已经有两个棋子了，应该下%4号挡住。</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>不过那时已经输定了。</translation>
    </message>
    <message>
        <source>%1 played %2, which gives %3 a sure win.</source>
        <translation>%1下了%2号，这样%3就一定能赢。</translation>
    </message>
    <message>
        <source>%1 played %2, which lets %3 make a fork at %4.</source>
        <translation>%1下了%2号，这样%3就能在%4号做出双杀。</translation>
    </message>
    <message>
        <source>%1 played %2 and missed a win.</source>
        <translation>%1下了%2号，错过了赢的机会。</translation>
    </message>
    <message>
        <source>%1 played %2 and won, with three in a row.</source>
        <translation>%1下了%2号，连成一线赢了。</translation>
    </message>
    <message>
        <source>%1 played %2 and made a fork, with two ways to win: %3 and %4.</source>
        <translation>%1下%2号做出了双杀：%3和%4都快连成了。</translation>
    </message>
    <message>
        <source>%1 played %2, and from here can always win.</source>
        <translation>%1下了%2号，接下来总有办法赢。</translation>
    </message>
    <message>
        <source>%1 played %2, which is safe: with no mistakes, the game is a draw.</source>
        <translation>%1下了%2号，这步是安全的：只要没人下错，就是平局。</translation>
    </message>
    <message>
        <source>%1 played %2 and filled the board, so the game is a draw.</source>
        <translation>%1下了%2号，棋盘满了，结果是平局。</translation>
    </message>
    <message>
        <source>%1 played %2, but by now no move could save the game.</source>
        <translation>%1下了%2号，不过这时下哪里都没用了。</translation>
    </message>
    <message>
        <source>Playing %1 can still win, but there is a faster way.</source>
        <translation>下%1号也能赢，不过还有更快的办法。</translation>
    </message>
    <message>
        <source>Playing %1 misses the win: %2 can answer at %3 and get a draw.</source>
        <translation>下%1号就不一定能赢了：%2可以下%3号，下成平局。</translation>
    </message>
    <message>
        <source>After %1, %2 can always win. Playing %3 is safe.</source>
        <translation>下了%1号，%2就一定能赢。下%3号才安全。</translation>
    </message>
    <message>
        <source>Playing %1 does not lose.</source>
        <translation>下%1号不会输。</translation>
    </message>
    <message>
        <source>Playing %1 is safe too, but the rule is easier to remember.</source>
        <translation>下%1号也安全，不过照口诀下更好记。</translation>
    </message>
    <message>
        <source>Win here!</source>
        <translation>下这里就赢！</translation>
    </message>
    <message>
        <source>That makes three in a line.</source>
        <translation>这样三个就连成一线了。</translation>
    </message>
    <message>
        <source>Go here to trick them!</source>
        <translation>下这里，让对方上当！</translation>
    </message>
    <message>
        <source>Go here to set a trap.</source>
        <translation>下这里，设个陷阱。</translation>
    </message>
    <message>
        <source>Block here!</source>
        <translation>挡住这里！</translation>
    </message>
    <message>
        <source>It sets a trap, too.</source>
        <translation>这样还能设个陷阱。</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>只剩一步了。</translation>
    </message>
    <message>
        <source>Any move is safe.</source>
        <translation>下哪里都安全。</translation>
    </message>
    <message>
        <source>You could go here.</source>
        <translation>可以下这里。</translation>
    </message>
    <message>
        <source>%1 has two in this line.</source>
        <translation>%1在这条线上有两个了。</translation>
    </message>
    <message>
        <source>Go here to stop a trap.</source>
        <translation>下这里，防住陷阱。</translation>
    </message>
    <message>
        <source>%1 could trap you soon.</source>
        <translation>%1快要给你设陷阱了。</translation>
    </message>
    <message>
        <source>Only this move is safe.</source>
        <translation>只有这步安全。</translation>
    </message>
    <message>
        <source>This move is safe.</source>
        <translation>这步很安全。</translation>
    </message>
    <message>
        <source>Block one line here.</source>
        <translation>下这里，挡一条线。</translation>
    </message>
    <message>
        <source>%1 has two ways to win.</source>
        <translation>%1有两条路能赢。</translation>
    </message>
    <message>
        <source>Try here anyway.</source>
        <translation>还是试试这里吧。</translation>
    </message>
    <message>
        <source>%1 can still win.</source>
        <translation>%1还是能赢。</translation>
    </message>
    <message>
        <source>This was the way to win.</source>
        <translation>刚才这样下就能赢。</translation>
    </message>
    <message>
        <source>This move was safe.</source>
        <translation>这样下是安全的。</translation>
    </message>
    <message>
        <source>Almost! The win was here.</source>
        <translation>差一点！下这里就赢了。</translation>
    </message>
    <message>
        <source>%1 had two in this line.</source>
        <translation>%1那时在这条线上有两个了。</translation>
    </message>
    <message>
        <source>No block could help.</source>
        <translation>怎么挡都挡不住。</translation>
    </message>
    <message>
        <source>%1 had two ways to win.</source>
        <translation>%1那时有两条路能赢。</translation>
    </message>
    <message>
        <source>Almost! The block was here.</source>
        <translation>差一点！该挡这里。</translation>
    </message>
    <message>
        <source>Oops, a trap!</source>
        <translation>哎呀，有陷阱！</translation>
    </message>
    <message>
        <source>%1 can always win from here.</source>
        <translation>这下%1总有办法赢。</translation>
    </message>
    <message>
        <source>There was a way to win!</source>
        <translation>刚才有办法赢！</translation>
    </message>
    <message>
        <source>Three in a line!</source>
        <translation>连成一线啦！</translation>
    </message>
    <message>
        <source>A strong move!</source>
        <translation>这步真棒！</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘满了。</translation>
    </message>
    <message>
        <source>Nobody won.</source>
        <translation>谁都没赢。</translation>
    </message>
    <message>
        <source>It was too late.</source>
        <translation>来不及了。</translation>
    </message>
    <message>
        <source>No move could help.</source>
        <translation>下哪里都没用了。</translation>
    </message>
    <message>
        <source>Good, but you can win faster.</source>
        <translation>不错，还能赢得更快。</translation>
    </message>
    <message>
        <source>Almost! Go here.</source>
        <translation>差一点！下这里。</translation>
    </message>
    <message>
        <source>You get two ways to win.</source>
        <translation>你就有两条路能赢。</translation>
    </message>
    <message>
        <source>Two ways to win!</source>
        <translation>两条路能赢！</translation>
    </message>
    <message>
        <source>That is called a fork.</source>
        <translation>这就叫双杀。</translation>
    </message>
    <message>
        <source>The dotted move was better.</source>
        <translation>虚线那步更好。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play tic-tac-toe.</source>
        <translation>玩井字棋。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示本帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Language for this run: %1.</source>
        <translation>本次使用的语言：%1。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Play against: human, beginner, easy, medium, hard or perfect.</source>
        <translation>对手：human、beginner、easy、medium、hard 或 perfect。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>side</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>The computer&apos;s pause in milliseconds, for this run.</source>
        <translation>电脑落子前的停顿（毫秒），仅本次有效。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Make this run&apos;s random choices repeatable.</source>
        <translation>让本次的随机选择可以重现。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1请试试 --help。</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 到 %1 的整数</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Expected: %3.</source>
        <translation>--%1 不能是“%2”。可以是：%3。</translation>
    </message>
    <message>
        <source>Your mark against the computer: x or o.</source>
        <translation>和电脑对局时你用的棋子：x 或 o。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot open a window. Start the game from a desktop. (%1)</source>
        <translation>无法打开窗口。请在桌面环境中启动游戏。（%1）</translation>
    </message>
</context>
<context>
    <name>Exploration</name>
    <message>
        <source>%1 has one mark too many.</source>
        <translation>%1 多了一个棋子。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n marks too many.</source>
        <translation>
            <numerusform>%1 多了 %n 个棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both have a line, but the game ends with the first.</source>
        <translation>双方都连成了一线，可是有一方连成时棋局就该结束了。</translation>
    </message>
    <message>
        <source>Play went on after %1 had won.</source>
        <translation>%1 赢了以后还在继续下。</translation>
    </message>
</context>
<context>
    <name>ExploreScreen</name>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Set up a board</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>改为轮到 O</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和电脑下</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>试下中</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>按“撤销”可以找回刚才摆的棋盘。</translation>
    </message>
    <message>
        <source>Undo brings back what you explored last.</source>
        <translation>按“撤销”可以找回上次试下的棋。</translation>
    </message>
    <message>
        <source>Play both sides. Each cell shows who can win.</source>
        <translation>两边都由你来下。每个格子会显示下在那里的结果。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>There is no cell %1. Type a number from 1 to 9.</source>
        <translation>没有%1号格子。请按 1 到 9 的数字。</translation>
    </message>
    <message>
        <source>%1 has already taken cell %2. Choose an empty cell.</source>
        <translation>%2号格子已经有%1了。请选一个空格子。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>这一局已经结束了。</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>等一等，电脑还没下。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 已经存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>无法读取这个文件：%1</translation>
    </message>
    <message>
        <source>A newer version of the game wrote %1</source>
        <translation>这个文件来自较新版本的游戏：%1</translation>
    </message>
    <message>
        <source>This is the game&apos;s own file: %1</source>
        <translation>这是游戏自己的文件：%1</translation>
    </message>
    <message>
        <source>This file is over the size limit: %1</source>
        <translation>这个文件太大：%1</translation>
    </message>
    <message>
        <source>This link leads nowhere: %1</source>
        <translation>这个链接指向的位置不存在：%1</translation>
    </message>
    <message>
        <source>It may not write in the folder %1</source>
        <translation>没有权限写入文件夹 %1</translation>
    </message>
    <message>
        <source>The disk may be full at %1</source>
        <translation>磁盘可能已满：%1</translation>
    </message>
    <message>
        <source>It cannot replace this lock file, so please delete it: %1</source>
        <translation>无法替换这个锁文件，请删除它：%1</translation>
    </message>
    <message>
        <source>This is not a regular file, so it cannot be read: %1</source>
        <translation>这不是普通文件，无法读取：%1</translation>
    </message>
    <message>
        <source>This should be a folder, but is not: %1</source>
        <translation>这里应该是文件夹，但不是：%1</translation>
    </message>
    <message>
        <source>This file is read-only: %1</source>
        <translation>这个文件是只读的：%1</translation>
    </message>
    <message>
        <source>The system says “%2” about %1</source>
        <translation>系统报告“%2”：%1</translation>
    </message>
    <message>
        <source>Another window is holding %1</source>
        <translation>另一个窗口正在占用 %1</translation>
    </message>
    <message>
        <source>%1 should be a section in { }, not “%2”.</source>
        <translation>%1 应该是用 { } 括起来的部分，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 has an illegal move, “%2”.</source>
        <translation>%1 中有不合规则的一步：“%2”。</translation>
    </message>
    <message>
        <source>%1 has an impossible task, “%2”.</source>
        <translation>%1 中有不可能出现的题目：“%2”。</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a known part, or is there twice.</source>
        <translation>%1 中的“%2”无法识别，或者出现了两次。</translation>
    </message>
    <message>
        <source>%1 should be a list in [ ], not “%2”.</source>
        <translation>%1 应该是用 [ ] 括起来的列表，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 的条目太多。</translation>
    </message>
    <message>
        <source>%1 should be a whole number from 0 to %3, not “%2”.</source>
        <translation>%1 应当是 0 到 %3 之间的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 has lost a letter, “%2”, as the file is not saved as UTF-8.</source>
        <translation>文件不是以 UTF-8 保存的，%1 中有字丢失了（“%2”）。</translation>
    </message>
    <message>
        <source>%1 should be a name of at most %3 letters, not “%2”.</source>
        <translation>%1 应该是不超过 %3 个字的名字，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 should be one of %3, not “%2”.</source>
        <translation>%1 应该是 %3 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 has the same names twice.</source>
        <translation>%1 中同样的名字出现了两次。</translation>
    </message>
    <message>
        <source>%1 has a game that is not finished.</source>
        <translation>%1 中有一局还没下完。</translation>
    </message>
    <message>
        <source>It is over the size limit of %1 bytes.</source>
        <translation>它超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The record on line %1 is lost.</source>
        <translation>第 %1 行的记录丢失了。</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a whole, finished game.</source>
        <translation>%1 中的“%2”不是一局完整下完的对局。</translation>
    </message>
    <message>
        <source>%1 is not a known kind of record.</source>
        <translation>%1 不是已知的记录类型。</translation>
    </message>
    <message>
        <source>It stops being JSON at line %1.</source>
        <translation>从第 %1 行起不是有效的 JSON。</translation>
    </message>
    <message>
        <source>It does not hold Tic-Tac-Toe games.</source>
        <translation>里面没有井字棋的对局。</translation>
    </message>
    <message>
        <source>%1 should be a guest&apos;s id, not “%2”.</source>
        <translation>%1 应该是访客的 ID，而不是“%2”。</translation>
    </message>
</context>
<context>
    <name>FileErrors</name>
    <message>
        <source>More is wrong in: %1.</source>
        <translation>还有问题的部分：%1。</translation>
    </message>
</context>
<context>
    <name>FinalTestScreen</name>
    <message>
        <source>Final test</source>
        <translation>毕业考试</translation>
    </message>
    <message>
        <source>Play whole games with no help, as X and then as O. You don&apos;t have to win: a draw is fine.</source>
        <translation>自己把每一局下完，先用 X，再用 O。不一定要赢，平局也可以。</translation>
    </message>
    <message>
        <source>Press Enter to continue.</source>
        <translation>按回车继续。</translation>
    </message>
    <message>
        <source>Not quite: your games as %1 begin again</source>
        <translation>差一点：用%1的几局要重来</translation>
    </message>
    <message>
        <source>You have passed as %1.</source>
        <translation>你用%1通过了考试。</translation>
    </message>
    <message>
        <source>Your medal</source>
        <translation>你的奖牌</translation>
    </message>
    <message>
        <source>Traps left: %1</source>
        <translation>还剩 %1 个陷阱</translation>
    </message>
    <message>
        <source>Get past my traps!</source>
        <translation>躲开我的陷阱！</translation>
    </message>
    <message>
        <source>A win or a draw is fine.</source>
        <translation>赢或平局都行。</translation>
    </message>
    <message>
        <source>Your games as %1 begin again.</source>
        <translation>用%1的这几局要重来。</translation>
    </message>
    <message>
        <source>Yes, that is the move!</source>
        <translation>对，就是这步！</translation>
    </message>
    <message>
        <source>You didn&apos;t lose!</source>
        <translation>你没有输！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stay safe!</source>
        <translation>小心别输！</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>After a refusal, and after each turn, it goes back to the top.</source>
        <translation>每次拒绝之后、每次换人之后，都回到最上面。</translation>
    </message>
    <message>
        <source>Refused: not a number</source>
        <translation>拒绝：不是数字</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>Wait for a move</source>
        <translation>等待落子</translation>
    </message>
    <message>
        <source>Is the move allowed?</source>
        <translation>这一步可以下吗？</translation>
    </message>
    <message>
        <source>Put the mark down</source>
        <translation>放下棋子</translation>
    </message>
    <message>
        <source>Is one of the eight lines complete?</source>
        <translation>八条线中有一条连成了吗？</translation>
    </message>
    <message>
        <source>Is the board full?</source>
        <translation>棋盘满了吗？</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>轮到对方</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>That mark wins</source>
        <translation>连成的一方获胜</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Refused: no such cell</source>
        <translation>拒绝：没有这一格</translation>
    </message>
    <message>
        <source>Refused: cell taken</source>
        <translation>拒绝：格子已被占</translation>
    </message>
    <message>
        <source>Refused: game over</source>
        <translation>拒绝：对局已结束</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>不接受</translation>
    </message>
    <message>
        <source>1 2 3 4 5 6 7 8</source>
        <extracomment>Each of these takes the place of the %1 in &quot;Line %1 of 8.&quot; Keep one space between them.</extracomment>
        <translation>1 2 3 4 5 6 7 8</translation>
    </message>
    <message>
        <source>Line %1 of 8.</source>
        <translation>第 %1 条线，共 8 条。</translation>
    </message>
    <message>
        <source>The list of moves is empty.</source>
        <translation>落子列表是空的。</translation>
    </message>
    <message>
        <source>The list of moves: %1.</source>
        <translation>落子列表：%1。</translation>
    </message>
    <message>
        <source>Its length is %1.</source>
        <translation>它的长度是 %1。</translation>
    </message>
    <message>
        <source>The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, which makes %3.</source>
        <translation>不知道落子的顺序，所以数棋子。X 有 %1 个，O 有 %2 个，一共 %3 个。</translation>
    </message>
    <message>
        <source>The game is over, so it is nobody&apos;s turn.</source>
        <translation>对局已结束，所以谁都不用再下了。</translation>
    </message>
    <message>
        <source>That is even and %1 started, so it is %2&apos;s turn.</source>
        <translation>这是偶数，而且 %1 先下，所以轮到 %2。</translation>
    </message>
    <message>
        <source>That is odd and %1 started, so it is %2&apos;s turn.</source>
        <translation>这是奇数，而且 %1 先下，所以轮到 %2。</translation>
    </message>
    <message>
        <source>The last move again. The game is not over, %1 is from 1 to 9, and that cell is empty, so the move is allowed.</source>
        <translation>再看最后一步。对局还没结束，%1 在 1 到 9 之间，而且那一格是空的，所以可以下。</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, so that mark goes into cell %2. Only now does the count of moves go up.</source>
        <translation>轮到 %1，所以把它放进 %2 号格。只有这时步数才加一。</translation>
    </message>
    <message>
        <source>Cells %1 all hold %2, so this line is a win.</source>
        <translation>%1 号格都是 %2，所以这条线连成了。</translation>
    </message>
    <message>
        <source>Cells %1 are all the same, but they are empty and belong to nobody, so this line is no win.</source>
        <translation>%1 号格虽然相同，但都是空的，不属于任何人，所以这条线不算赢。</translation>
    </message>
    <message>
        <source>Cells %1 are not all the same (%2), so this line is no win.</source>
        <translation>%1 号格不全相同（%2），所以这条线不算赢。</translation>
    </message>
    <message>
        <source>A move needs an empty cell, in a game that is not over. The list and the turn stay as they were, and the program waits again.</source>
        <translation>只有在没结束的对局里、在空格上才能落子。列表不变，也不换人，程序重新等待。</translation>
    </message>
    <message>
        <source>The ninth move completes a line and fills the board. The lines are checked first, so %1 wins. Asking “Is the board full?” first would call this a draw.</source>
        <translation>第九步既连成了一条线，又填满了棋盘。程序先检查线，所以 %1 获胜。要是先问“棋盘满了吗？”，就会误判为平局。</translation>
    </message>
    <message>
        <source>A line is complete. So %1 wins, and the game ends.</source>
        <translation>有一条线连成了。所以 %1 获胜，对局结束。</translation>
    </message>
    <message>
        <source>No line is complete, and the board is full, so it is a draw.</source>
        <translation>没有连成的线，而且棋盘满了，所以是平局。</translation>
    </message>
    <message>
        <source>No line is complete, and the board is not full, so the game goes on.</source>
        <translation>没有连成的线，棋盘也没满，所以对局继续。</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so this line is no win.</source>
        <translation>%1 号格是空的，所以这条线不算赢。</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>上面中间</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>左边中间</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>右边中间</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>下面中间</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>最上一行</translation>
    </message>
    <message>
        <source>middle row</source>
        <translation>中间一行</translation>
    </message>
    <message>
        <source>bottom row</source>
        <translation>最下一行</translation>
    </message>
    <message>
        <source>left column</source>
        <translation>最左一列</translation>
    </message>
    <message>
        <source>middle column</source>
        <translation>中间一列</translation>
    </message>
    <message>
        <source>right column</source>
        <translation>最右一列</translation>
    </message>
    <message>
        <source>downhill line</source>
        <translation>下坡线</translation>
    </message>
    <message>
        <source>uphill line</source>
        <translation>上坡线</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>最上一行</translation>
    </message>
    <message>
        <source>the middle row</source>
        <translation>中间一行</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>最下一行</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>最左一列</translation>
    </message>
    <message>
        <source>the middle column</source>
        <translation>中间一列</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>最右一列</translation>
    </message>
    <message>
        <source>the downhill line</source>
        <translation>下坡线</translation>
    </message>
    <message>
        <source>the uphill line</source>
        <translation>上坡线</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>两人玩</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>It tries to let you win.</source>
        <translation>它会故意让你赢。</translation>
    </message>
    <message>
        <source>It takes a win when it sees one.</source>
        <translation>能赢的时候它不会放过。</translation>
    </message>
    <message>
        <source>It takes a win, and blocks yours.</source>
        <translation>它能赢就赢，还会挡住你。</translation>
    </message>
    <message>
        <source>It never loses.</source>
        <translation>它从来不输。</translation>
    </message>
    <message>
        <source>Play as X</source>
        <translation>你用 X</translation>
    </message>
    <message>
        <source>Play as O</source>
        <translation>你用 O</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>轮到玩家%1了</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>玩家%1赢了！</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An opponent&apos;s name and its level: &quot;Fox (Medium)&quot;.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>acts</comment>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>acts</comment>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>acts</comment>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>acts</comment>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>acts</comment>
        <translation>机器人</translation>
    </message>
    <message>
        <source>It starts well, and looks for two ways to win.</source>
        <translation>它开头下得好，还会找两条能赢的路。</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>轮流先下(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play the cell with that number</source>
        <translation>下在有这个数字的格子里</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>在棋盘上移动</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>回车、空格键</translation>
    </message>
    <message>
        <source>Play the outlined cell</source>
        <translation>下在带框的格子里</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>回看时前进或后退</translation>
    </message>
    <message>
        <source>A question mark means a bad move.</source>
        <translation>问号表示错棋。</translation>
    </message>
    <message>
        <source>The numbers in circles show the order of the moves.</source>
        <translation>圆圈里的数字表示先下哪步、再下哪步。</translation>
    </message>
    <message>
        <source>A grey mark with a bar is a move that will not happen.</source>
        <translation>带横杠的灰色棋子表示来不及下的一步。</translation>
    </message>
    <message>
        <source>X goes first. Take turns to mark an empty cell. The first to get three in a row, across, down or diagonally, wins. If the board fills up and nobody has three in a row, it is a draw.</source>
        <translation>X 先下，两人轮流在空格子里下棋。谁先把三个棋子连成一线（横、竖、斜都可以），谁就赢。棋盘下满了还没有人连成一线，就是平局。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The coach&apos;s signs</source>
        <translation>教练的记号</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>怎样永远不输</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>关于井字棋</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;The classic game of three in a row.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. It uses Qt under the GNU LGPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;井字棋 %1&lt;/h3&gt;&lt;p&gt;经典的三子连线游戏。&lt;/p&gt;&lt;p&gt;本程序是采用 MIT 许可证的自由软件，并依照 GNU LGPL 第 3 版使用 Qt。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Opponents and stars</source>
        <translation>对手和星星</translation>
    </message>
    <message>
        <source>In a review, a question mark shows a mistake. A clock means that you could have won sooner.</source>
        <translation>回看时，那一排棋步里的问号表示下错了，时钟表示赢得慢了。</translation>
    </message>
    <message>
        <source>A dotted mark is a move that nobody has made yet. A tick means a good move.</source>
        <translation>虚线棋子是还没人下的一步。对勾表示好棋。</translation>
    </message>
    <message>
        <source>A pale band shows the line that matters.</source>
        <translation>浅色的长条标出要注意的那条线。</translation>
    </message>
    <message>
        <source>Pick a face at the top of the window to play the computer. Beat an opponent to earn its star. Nobody can beat Robot, so a draw earns its star.</source>
        <translation>点窗口上面的头像，就能和电脑下。第一次赢一个对手，就能得到它的星星。谁也赢不了机器人，所以和它下成平局就行。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>HowItWorksScreen</name>
    <message>
        <source>How It Works</source>
        <translation>工作原理</translation>
    </message>
    <message>
        <source>Show a win on move 9</source>
        <translation>示例：第 9 步获胜</translation>
    </message>
    <message>
        <source>1. What the program remembers: the list of moves</source>
        <translation>1. 程序记住的：落子列表</translation>
    </message>
    <message>
        <source>In your own program, a move counter does the same job: round % 2.</source>
        <translation>用回合计数器（从 0 开始）的程序，用 round % 2 做同样的事。</translation>
    </message>
    <message>
        <source>2. What it does with each move, in this order</source>
        <translation>2. 每走一步，按这个顺序做</translation>
    </message>
    <message>
        <source>3. The eight lines that it checks</source>
        <translation>3. 要检查的八条线</translation>
    </message>
    <message>
        <source>Complete: all three equal, and not empty.</source>
        <translation>连成：三格相同，而且不是空的。</translation>
    </message>
    <message>
        <source>The real code</source>
        <translation>真正的代码</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>改为轮到 O</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>The loop goes on, since one move can complete two.</source>
        <translation>一步可能连成两条线，所以循环继续。</translation>
    </message>
    <message>
        <source>Play for both X and O, or paste a board of your own. Step goes through the code.</source>
        <translation>替 X 和 O 双方落子，或粘贴你自己的棋盘。按“单步”可以逐步查看代码。</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>不可能下出这样的棋盘</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>No line is complete. The board has %1 of 9 marks.</source>
        <translation>没有连成的线。棋盘有 9 格，已经下了 %1 格。</translation>
    </message>
    <message>
        <source>The list and the turn stay as they were, and the program waits again.</source>
        <translation>列表不变，也不换人，程序重新等待。</translation>
    </message>
</context>
<context>
    <name>LessonListScreen</name>
    <message>
        <source>Say whose lessons these are</source>
        <translation>选择这是谁的课程</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>从头学…</translation>
    </message>
    <message>
        <source>%1&apos;s lessons</source>
        <translation>%1的课程</translation>
    </message>
    <message>
        <source>The guest&apos;s lessons</source>
        <translation>访客的课程</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>学会赢棋</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Start the Course Again</source>
        <translation>重新学习课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>换人…</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>名字…</translation>
    </message>
    <message numerus="yes">
        <source>%n to redo</source>
        <translation>
            <numerusform>还要重做 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>正在学</translation>
    </message>
    <message>
        <source>New</source>
        <translation>还没学</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>永远不输</translation>
    </message>
    <message>
        <source>There are no mistakes of yours to fix.</source>
        <translation>你没有要改的错棋。</translation>
    </message>
    <message>
        <source>You passed them all!</source>
        <translation>全都通过啦！</translation>
    </message>
    <message>
        <source>Learn five rules!</source>
        <translation>学会五句口诀！</translation>
    </message>
    <message>
        <source>Then nobody can beat you.</source>
        <translation>这样谁也赢不了你。</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Press Enter to continue.</source>
        <translation>按回车继续。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n to go</source>
        <translation>
            <numerusform>%1：还剩 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>Press Enter to try again.</source>
        <translation>按回车再试一次。</translation>
    </message>
    <message>
        <source>You are %1. Type the number of a ticked cell: %2.</source>
        <translation>你用%1。请按打勾格子的数字：%2。</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>这一课通过了！</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>好棋！</translation>
    </message>
    <message>
        <source>You can try this one again later.</source>
        <translation>这道题待会儿可以再试。</translation>
    </message>
    <message>
        <source>Now try it on your own.</source>
        <translation>现在自己试试。</translation>
    </message>
    <message>
        <source>Now win!</source>
        <translation>现在去赢吧！</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play a dotted mark.</source>
        <translation>选一个虚线棋子下。</translation>
    </message>
    <message>
        <source>You did not lose!</source>
        <translation>你没有输！</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>接着下！</translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>下得不错！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>和%1下</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Win</source>
        <translation>赢棋</translation>
    </message>
    <message>
        <source>You are %1. Find the win.</source>
        <translation>你用%1。下哪里能赢？</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>挡住</translation>
    </message>
    <message>
        <source>You are %1. Find the block.</source>
        <translation>你用%1。该挡哪里？</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>占中心</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>占边</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>占角</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>毕业考试</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>做出双杀</translation>
    </message>
    <message>
        <source>You are %1. Make a fork, two ways to win at once, and then win.</source>
        <translation>你用%1。做出双杀，也就是同时有两条路能赢，然后赢下来。</translation>
    </message>
    <message>
        <source>A fork is two ways to win at once.</source>
        <translation>双杀就是同时有两条路能赢。</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>防住双杀</translation>
    </message>
    <message>
        <source>You are %1. Don&apos;t let the computer make a fork, two ways to win at once.</source>
        <translation>你用%1。别让电脑做出双杀，也就是同时有两条路能赢。</translation>
    </message>
    <message>
        <source>Look for the cell where they could make a fork.</source>
        <translation>找一找对方能做出双杀的格子。</translation>
    </message>
    <message>
        <source>Win in three</source>
        <translation>三步赢</translation>
    </message>
    <message>
        <source>You are %1. Win in three moves, whatever the computer does.</source>
        <translation>你用%1。不管电脑怎么下，三步之内赢它。</translation>
    </message>
    <message>
        <source>First make them block, then make a fork, and then win.</source>
        <translation>先让对方来挡，再做出双杀，然后赢下来。</translation>
    </message>
    <message>
        <source>You are %1. Get through the whole game without losing.</source>
        <translation>你用%1。下完整局，不要输。</translation>
    </message>
    <message>
        <source>You are %1. This is a trap: some moves here lose. Play one that does not.</source>
        <translation>你用%1。这是个陷阱：有些格子下了就会输。找一步不会输的棋。</translation>
    </message>
    <message>
        <source>You are %1. You went wrong here in one of your games. Find a better move.</source>
        <translation>你用%1。你以前在这里下错过，找一步更好的棋吧。</translation>
    </message>
    <message>
        <source>At every move, start from rule 1, and follow the first rule that fits. If none fits, take any empty cell. A line is a row, a column or a diagonal.</source>
        <translation>每一步都从第 1 句看起，哪句先用得上就照哪句下。都用不上时，下任意一个空格。横、竖、斜都算一条线。</translation>
    </message>
    <message>
        <source>If you have two marks in one line and its third cell is empty, take it and win.</source>
        <translation>一条线上有你的两个子，剩下的一格空着，就下在那里获胜。</translation>
    </message>
    <message>
        <source>If they have two marks in one line and its third cell is empty, take it to block.</source>
        <translation>一条线上有对方的两个子，剩下的一格空着，就下在那里挡住。</translation>
    </message>
    <message>
        <source>If the centre is empty, take it.</source>
        <translation>中心空着，就占中心。</translation>
    </message>
    <message>
        <source>If you have the centre and they have two diagonally opposite corners, take a side: the middle cell of an edge.</source>
        <translation>中心是你的，斜对着的两个角都是对方的，就占边，也就是一条边中间的那格。</translation>
    </message>
    <message>
        <source>Take an empty corner that touches one of their marks; if none does, take any empty corner.</source>
        <translation>占一个紧挨着对方棋子的空角；没有这样的角，才占别的空角。</translation>
    </message>
    <message>
        <source>You are %1. Use the five rules.</source>
        <translation>你用%1。照五句口诀下。</translation>
    </message>
    <message>
        <source>Use the rule!</source>
        <translation>照口诀下！</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>你能赢吗？</translation>
    </message>
    <message>
        <source>Can you block?</source>
        <translation>你能挡住吗？</translation>
    </message>
    <message>
        <source>Can you make a fork?</source>
        <translation>能做出双杀吗？</translation>
    </message>
    <message>
        <source>Get two ways to win.</source>
        <translation>找出两条能赢的路。</translation>
    </message>
    <message>
        <source>Can you stop a fork?</source>
        <translation>能防住双杀吗？</translation>
    </message>
    <message>
        <source>Don&apos;t let them get two ways to win.</source>
        <translation>别让对方有两条路能赢。</translation>
    </message>
    <message>
        <source>Win in three moves!</source>
        <translation>三步赢下来！</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>开个好头</translation>
    </message>
    <message>
        <source>Don&apos;t lose this game!</source>
        <translation>这局别输哦！</translation>
    </message>
    <message>
        <source>45 traps</source>
        <translation>45 个陷阱</translation>
    </message>
    <message>
        <source>Watch out, a trap!</source>
        <translation>小心陷阱！</translation>
    </message>
    <message>
        <source>Find a safe move.</source>
        <translation>找一步安全的棋。</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的错棋</translation>
    </message>
    <message>
        <source>Find a better move!</source>
        <translation>找步更好的棋！</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>这是你以前下过的棋。</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>第 %1 句：%2</translation>
    </message>
    <message>
        <source>Two in a line? Win!</source>
        <translation>有两个？连成就赢！</translation>
    </message>
    <message>
        <source>Play the dotted mark.</source>
        <translation>下在虚线棋子上。</translation>
    </message>
    <message>
        <source>They have two? Block!</source>
        <translation>对方有两个？挡！</translation>
    </message>
    <message>
        <source>Take the centre!</source>
        <translation>占中心！</translation>
    </message>
    <message>
        <source>But win or block first.</source>
        <translation>能赢先赢，该挡先挡。</translation>
    </message>
    <message>
        <source>Take a side!</source>
        <translation>占边！</translation>
    </message>
    <message>
        <source>If you are between their corners.</source>
        <translation>你夹在对方两个角中间时，就这样下。</translation>
    </message>
    <message>
        <source>Take a corner!</source>
        <translation>占角！</translation>
    </message>
    <message>
        <source>Next to them, if you can.</source>
        <translation>最好挨着对方。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>对手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Ask the coach for a move, and why; again for the next step</source>
        <translation>问教练下哪里、为什么；再按一次看下一步</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>回看(&amp;R)</translation>
    </message>
    <message>
        <source>Review a finished game</source>
        <translation>回看下完的棋局</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>&amp;Final Test</source>
        <translation>毕业考试(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>轮流先下(&amp;T)</translation>
    </message>
    <message>
        <source>Name for &amp;X…</source>
        <translation>X 的名字(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Name for O…</source>
        <translation>O 的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>复制棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Copy the board, as a picture and as text</source>
        <translation>把棋盘复制为图片和文字</translation>
    </message>
    <message>
        <source>&amp;Paste a Board or Game</source>
        <translation>粘贴棋盘或棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>Paste a board or a list of moves</source>
        <translation>粘贴棋盘或棋谱</translation>
    </message>
    <message>
        <source>&amp;Past Games</source>
        <translation>下过的棋(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a past game to review</source>
        <translation>选一局下过的棋来回看</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>试下(&amp;E)</translation>
    </message>
    <message>
        <source>Try out moves from this board</source>
        <translation>从这个棋盘开始试着下</translation>
    </message>
    <message>
        <source>&amp;Back to Game</source>
        <translation>回去下棋(&amp;B)</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>回去接着下棋</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>收回一步棋</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>重做(&amp;E)</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>把刚撤销的放回来</translation>
    </message>
    <message>
        <source>&amp;One Step Back</source>
        <translation>返回上一个画面(&amp;O)</translation>
    </message>
    <message>
        <source>Go back to where you just were</source>
        <translation>回到刚才的画面</translation>
    </message>
    <message>
        <source>Reset S&amp;core…</source>
        <translation>清零比分(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>开始新的一局</translation>
    </message>
    <message>
        <source>&amp;Speak the Board</source>
        <translation>朗读棋盘(&amp;S)</translation>
    </message>
    <message>
        <source>Put the board and the score into words</source>
        <translation>用文字说出棋盘和比分</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>全屏显示</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>关于井字棋(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Your unfinished game is back.</source>
        <translation>没下完的那局找回来了。</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>玩家(&amp;L)</translation>
    </message>
    <message>
        <source>See, choose and rename the players</source>
        <translation>查看、选择玩家，或给玩家改名</translation>
    </message>
    <message>
        <source>To play, type a cell&apos;s number, from 1 to 9, or use the arrow keys and Enter. %1 reads the board, %2 opens the lessons, and %3 is help.</source>
        <translation>输入 1 到 9 的格子编号，或用方向键和回车来下棋。%1 朗读棋盘，%2 打开课程，%3 是帮助。</translation>
    </message>
    <message>
        <source>How It &amp;Works</source>
        <translation>工作原理(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>棋子(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Names and Score</source>
        <translation>名字和比分(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>To play the computer, Tab to the row of opponents.</source>
        <translation>想和电脑下，请按 Tab 键移到对手那一排。</translation>
    </message>
</context>
<context>
    <name>MedalScreen</name>
    <message>
        <source>Medal</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Medal for %1</source>
        <translation>%1的奖牌</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>You passed the final test!</source>
        <translation>你通过了毕业考试！</translation>
    </message>
    <message>
        <source>Use the first rule you can</source>
        <translation>哪句先用得上，就用哪句</translation>
    </message>
    <message>
        <source>Play Robot</source>
        <translation>和机器人下</translation>
    </message>
    <message>
        <source>Copy My Medal</source>
        <translation>复制奖牌</translation>
    </message>
    <message>
        <source>Save My Medal to Print…</source>
        <translation>保存去打印…</translation>
    </message>
    <message>
        <source>Take the Test Again</source>
        <translation>再考一次</translation>
    </message>
    <message>
        <source>You can&apos;t be beaten!</source>
        <translation>谁也赢不了你！</translation>
    </message>
    <message>
        <source>%1 can&apos;t be beaten!</source>
        <translation>谁也赢不了%1！</translation>
    </message>
    <message>
        <source>Play like that, and you will never lose.</source>
        <translation>一直这样下，你就永远不会输。</translation>
    </message>
    <message>
        <source>Save My Medal</source>
        <translation>保存奖牌</translation>
    </message>
    <message>
        <source>Your medal is ready to print: %1</source>
        <translation>你的奖牌可以打印了：%1</translation>
    </message>
    <message>
        <source>Your medal cannot be saved as %1: %2</source>
        <translation>你的奖牌没法保存到 %1：%2</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>你做到啦！</translation>
    </message>
    <message>
        <source>Click a rule to read it.</source>
        <translation>点一句口诀，读一读。</translation>
    </message>
</context>
<context>
    <name>NameEdit</name>
    <message>
        <source>Names used before</source>
        <translation>用过的名字</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>所有玩家…</translation>
    </message>
    <message>
        <source>New player: %1</source>
        <translation>新玩家：%1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>把%1改名为%2</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>New game.</source>
        <translation>新的一局。</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>收回了一步。</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>上一步：%1</translation>
    </message>
    <message>
        <source>%1 took %2, %3.</source>
        <extracomment>Who acts, a cell&apos;s number and its place: &quot;X took 5, centre.&quot;</extracomment>
        <translation>%1下在%2号，%3。</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>The text is longer than %1 KiB.</source>
        <translation>文字超过了 %1 KiB。</translation>
    </message>
    <message>
        <source>The clipboard gave no text.</source>
        <translation>没有从剪贴板得到文字。</translation>
    </message>
    <message>
        <source>A pair of numbers may be a row and a column, or two moves.</source>
        <translation>两个数字可能是行和列，也可能是两步棋。</translation>
    </message>
    <message>
        <source>These numbers may count the cells from 0 or from 1. If it is from 1, leave out the brackets.</source>
        <translation>这些数字可能从 0 数起，也可能从 1 数起。如果是从 1 数起，请去掉括号。</translation>
    </message>
    <message>
        <source>These numbers may all be cells, or some may count the moves.</source>
        <translation>这些数字可能都是格子编号，也可能有些是步数。</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>没有%1号格子。</translation>
    </message>
    <message>
        <source>Cell %1 is played after the game is over.</source>
        <translation>棋局结束后又下了%1号格子。</translation>
    </message>
    <message>
        <source>Cell %1 is played twice.</source>
        <translation>%1号格子下了两次。</translation>
    </message>
    <message>
        <source>There is no board in it, and no list of moves.</source>
        <translation>里面没有棋盘，也没有棋谱。</translation>
    </message>
    <message>
        <source>There were several boards. This is the last.</source>
        <translation>里面有好几个棋盘，这是最后一个。</translation>
    </message>
    <message>
        <source>The moves do not lead to the board that comes with them.</source>
        <translation>棋谱和一起给出的棋盘对不上。</translation>
    </message>
    <message>
        <source>“%1” is not part of a board or of a list of moves.</source>
        <translation>棋盘和棋谱里不会出现“%1”。</translation>
    </message>
    <message>
        <source>A board has nine cells, not %1.</source>
        <translation>棋盘应该有九格，而不是 %1 格。</translation>
    </message>
    <message>
        <source>A board has three rows, not %1.</source>
        <translation>棋盘应该有三行，而不是 %1 行。</translation>
    </message>
    <message>
        <source>A zero here may be an O or an empty cell.</source>
        <translation>这里的零可能是 O，也可能是空格子。</translation>
    </message>
    <message>
        <source>The digit %1 is not in its own cell.</source>
        <translation>数字 %1 不在它自己的格子里。</translation>
    </message>
    <message>
        <source>These numbers do not say which is X, O or an empty cell.</source>
        <translation>看不出这些数字里哪个是 X、哪个是 O、哪个是空格子。</translation>
    </message>
    <message>
        <source>These look like rows and columns. Give each move as one number, from 1 to 9.</source>
        <translation>这些像是行号和列号。请把每一步写成 1 到 9 中的一个数字。</translation>
    </message>
    <message>
        <source>Spaces do not show for sure which cells are empty. Use a dot for each.</source>
        <translation>只靠空格无法确定哪些格子是空的。请用点表示每个空格子。</translation>
    </message>
    <message>
        <source>Not every row shows three cells. Use a dot for each empty cell.</source>
        <translation>有的行不是三格。请用点表示每个空格子。</translation>
    </message>
    <message>
        <source>It could be either player&apos;s turn, so I chose X.</source>
        <translation>双方都可能轮到，这里按轮到 X 处理。</translation>
    </message>
    <message>
        <source>A row shows more than three cells. Leave out any legend beside the board.</source>
        <translation>有一行超过了三格。请去掉棋盘旁边的说明。</translation>
    </message>
</context>
<context>
    <name>OpponentButton</name>
    <message>
        <source>You have its star.</source>
        <translation>已得到它的星星。</translation>
    </message>
    <message>
        <source>No star yet.</source>
        <translation>还没有星星。</translation>
    </message>
    <message>
        <source>Play with a friend.</source>
        <translation>和朋友一起下。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <comment>name</comment>
        <translation>井字棋</translation>
    </message>
    <message>
        <source>Get three in a row, and learn never to lose</source>
        <comment>summary</comment>
        <translation>三子连成一线，学会永远不输</translation>
    </message>
    <message>
        <source>noughts;crosses;tictactoe;</source>
        <comment>keywords</comment>
        <translation>井字游戏;圈圈叉叉;三连棋;jingziqi;tictactoe;</translation>
    </message>
    <message>
        <source>Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.</source>
        <comment>readme</comment>
        <translation>运行 tictactoe 即可开始游戏。需要 glibc 2.35 或更高版本，以及 X11 或 Wayland。运行 add-to-menu.sh 可把它加入应用程序菜单，Wayland 也会从那里找到图标。</translation>
    </message>
    <message>
        <source>Icon on the desktop</source>
        <comment>desktop-icon</comment>
        <translation>桌面图标</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is running. Close it, then choose Retry.</source>
        <comment>close-game</comment>
        <translation>井字棋正在运行。请先关闭它，再选择“重试”。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>nsis-language</comment>
        <translation>SimpChinese</translation>
    </message>
    <message>
        <source>Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.</source>
        <comment>description</comment>
        <translation>可以和朋友下，也可以挑战五个电脑对手，赢得它们的星星。教练会给你提示，陪你回看，还有一套简短的课程教你永远不输。支持鼠标、键盘和屏幕阅读器。</translation>
    </message>
</context>
<context>
    <name>PastGamesModel</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>Who played X, and who played O.</extracomment>
        <translation>%1 对 %2</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>下过的棋</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clear list…</source>
        <translation>清空列表…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>回看</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Take every game off this list? You cannot get them back here. They stay in the saved file, and still count for scores and stars.</source>
        <translation>要清空这个列表吗？清空后就不能在这里找回了。这些棋还留在存档里，比分和星星也照样算。</translation>
    </message>
    <message>
        <source>Past games: %1</source>
        <translation>下过的棋：%1 局</translation>
    </message>
    <message>
        <source>Undo brings back the game that you deleted. The score stays.</source>
        <translation>按“撤销”可以找回删除的棋局。比分不变。</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>下完一局，它就会出现在这里。</translation>
    </message>
    <message>
        <source>Choose a game to review. The last %1 are listed.</source>
        <translation>选一局来回看。这里列出最近的 %1 局。</translation>
    </message>
</context>
<context>
    <name>PersonText</name>
    <message>
        <source>Second guest</source>
        <translation>第二位访客</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Rules learnt: %1 of %2</source>
        <translation>%2 句口诀学会了 %1 句</translation>
    </message>
    <message>
        <source>Has the medal</source>
        <translation>有奖牌</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>下过 %1 局</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星星：%1 颗，共 %2 颗</translation>
    </message>
    <message>
        <source>Start the course over for %1? Their lessons and medal will go. Their games and stars stay.</source>
        <translation>要让%1从头开始学吗？课程进度和奖牌会消失，棋局和星星会保留。</translation>
    </message>
    <message>
        <source>Someone has played as a guest before. Was that you, %1? If so, this becomes yours:</source>
        <translation>以前有人没写名字就玩过。是你吗，%1？如果是，这些就归你：</translation>
    </message>
    <message>
        <source>Other lessons passed: %1 of %2</source>
        <translation>其他 %2 课已通过 %1 课</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>回看</translation>
    </message>
    <message>
        <source>All five stars!</source>
        <translation>五颗星集齐了！</translation>
    </message>
    <message>
        <source>Undo brings back your unfinished game.</source>
        <translation>按“撤销”可以找回没下完的那局。</translation>
    </message>
    <message>
        <source>%1 is X this time, and starts. You swap X and O each game.</source>
        <translation>这一局%1用 X，先下。每下完一局，两人交换棋子。</translation>
    </message>
    <message>
        <source>%1 is X, and starts.</source>
        <translation>%1用 X，先下。</translation>
    </message>
    <message>
        <source>You won %1&apos;s star!</source>
        <translation>你得到%1的星星啦！</translation>
    </message>
    <message>
        <source>You keep winning! Try someone harder.</source>
        <translation>你一直在赢！换个更强的对手吧。</translation>
    </message>
    <message>
        <source>So many draws! Learn a trick to win.</source>
        <translation>好多平局！学一招来赢吧。</translation>
    </message>
    <message>
        <source>Good try! A short lesson can help.</source>
        <translation>你很努力！学一课，会更棒。</translation>
    </message>
    <message>
        <source>Just you?</source>
        <translation>就你一个人？</translation>
    </message>
    <message>
        <source>Click me to play!</source>
        <translation>点我一起玩！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>和%1下</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays %1. Press to say who that is.</source>
        <translation>用 %1。按一下，选是谁在下。</translation>
    </message>
    <message>
        <source>Click to say who is playing</source>
        <translation>点一下，选谁来下</translation>
    </message>
</context>
<context>
    <name>PlayerPrompts</name>
    <message>
        <source>Was That You?</source>
        <translation>是你吗？</translation>
    </message>
    <message>
        <source>Reset the score for “%1”? It cannot be brought back. Your stars stay.</source>
        <translation>要把“%1”的比分变回零吗？以后就找不回来了。星星还在。</translation>
    </message>
    <message>
        <source>Reset Score</source>
        <translation>清零比分</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the left.</source>
        <translation>交换了座位：%1现在在左边。</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the right.</source>
        <translation>交换了座位：%1现在在右边。</translation>
    </message>
    <message>
        <source>The player has changed, so the lesson has closed.</source>
        <translation>换了玩家，所以退出了这一课。</translation>
    </message>
    <message>
        <source>You have started over, so the lesson has closed.</source>
        <translation>你从头学了，所以退出了这一课。</translation>
    </message>
    <message>
        <source>Change the name %1 to %2? The stars and lessons stay with this player.</source>
        <translation>要把名字%1改成%2吗？星星和课程进度还是这位玩家的。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>The players have just changed. Please try again.</source>
        <translation>玩家刚刚有变化。请再试一次。</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Added: %1.</source>
        <translation>已添加：%1。</translation>
    </message>
    <message>
        <source>Players added: %1.</source>
        <translation>已添加 %1 名玩家。</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>已经有了：%1。</translation>
    </message>
    <message>
        <source>Not added: %1.</source>
        <translation>未添加：%1。</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>没有添加任何内容。%1</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup.</source>
        <translation>这个文件不是井字棋的备份。</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup, or it is damaged. %1</source>
        <translation>这个文件不是井字棋的备份，或者已经损坏。%1</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>没有添加任何内容。</translation>
    </message>
    <message>
        <source>Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.</source>
        <translation>已从备份添加。玩家：%1 位。棋局：%2 局。通过的课：%3 课。奖牌：%4 枚。</translation>
    </message>
    <message>
        <source>Everything in that backup was here already.</source>
        <translation>那个备份里的内容，这里都已经有了。</translation>
    </message>
    <message>
        <source>The backup is damaged, so a part of it may be missing. %1</source>
        <translation>备份损坏了，可能少了一部分。%1</translation>
    </message>
    <message>
        <source>Remove %1? Their name, scores, stars, lessons and medal will go.</source>
        <translation>要删除%1吗？名字、比分、星星、课程进度和奖牌都会消失。</translation>
    </message>
    <message>
        <source>Remove these %1 players? Their names, scores, stars, lessons and medals will go.</source>
        <translation>要删除这 %1 位玩家吗？他们的名字、比分、星星、课程进度和奖牌都会消失。</translation>
    </message>
    <message>
        <source>These old copies of the saved file may hold the name too. They will be deleted, and Undo cannot bring them back: %1</source>
        <translation>存档的这些旧副本里也可能有这个名字。它们会被删除，撤销也无法恢复：%1</translation>
    </message>
    <message>
        <source>Since this backup was made, these players have been removed or have started over: %1. Bring back what they had?</source>
        <translation>做了这个备份以后，这些玩家被删除了，或者从头学了：%1。要找回他们以前的记录吗？</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>名字最多 %1 个字。</translation>
    </message>
    <message>
        <source>The game remembers at most %1 players. To make room, remove some from the list of players.</source>
        <translation>游戏最多记住 %1 位玩家。从玩家列表中删除几位，就能腾出位置。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家%1</translation>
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
        <translation>电脑</translation>
    </message>
    <message>
        <source>You</source>
        <comment>acts</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>the computer</source>
        <comment>acts</comment>
        <translation>电脑</translation>
    </message>
    <message>
        <source>you</source>
        <comment>acts</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <translation>轮到%1了（%2）</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>轮到你了（%1）</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%4 wins %1 · %5 wins %2
Draws %3</source>
        <translation>%4 赢 %1 · %5 赢 %2
平局 %3</translation>
    </message>
    <message>
        <source>Wins %1 · Losses %2
Draws %3</source>
        <translation>赢 %1 · 输 %2
平局 %3</translation>
    </message>
    <message>
        <source>X wins %1 · O wins %2
Draws %3</source>
        <translation>X 赢 %1 · O 赢 %2
平局 %3</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>in a message</comment>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Three in a row: %1.</source>
        <translation>连成一线：%1。</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <comment>in a message</comment>
        <translation>平局！</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <translation>轮到%1了（%2）。</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn.</source>
        <translation>轮到玩家%1了。</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>轮到你了（%1）。</translation>
    </message>
    <message>
        <source>X: %1. O: %2.</source>
        <translation>X：%1。O：%2。</translation>
    </message>
    <message>
        <source>Your wins: %1. The computer&apos;s wins: %2. Draws: %3.</source>
        <translation>你赢了 %1 局，电脑赢了 %2 局，平了 %3 局。</translation>
    </message>
    <message>
        <source>Score: %1 for %2, %3 for %4, %5 drawn.</source>
        <extracomment>Each number of wins with its player, and then the draws.</extracomment>
        <translation>比分：%2赢了 %1 局，%4赢了 %3 局，平了 %5 局。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘是空的。</translation>
    </message>
    <message>
        <source>Top row: %1. Middle row: %2. Bottom row: %3.</source>
        <translation>最上一行：%1。中间一行：%2。最下一行：%3。</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <comment>the computer</comment>
        <translation>轮到%1了（%2）</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到%1了</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <comment>the computer</comment>
        <translation>轮到%1了</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>the computer</comment>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <comment>the computer</comment>
        <translation>轮到%1了（%2）。</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>从头学…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>添加玩家…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>输入名字，或粘贴名单</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a whole list. Enter once more ends it.</source>
        <translation>输入名字后按回车，或粘贴整份名单。再按一次回车结束。</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>%1的新名字</translation>
    </message>
    <message>
        <source>There is a player called %2 already. Make them one player? All the games and lessons of %1 will then belong to %2.</source>
        <translation>已经有一位叫%2的玩家。要合并成一个人吗？%1的所有棋局和课程进度都将归%2。</translation>
    </message>
    <message>
        <source>Join Two Players</source>
        <translation>合并玩家</translation>
    </message>
    <message>
        <source>%1 is now called %2. Undo takes that back.</source>
        <translation>%1现在叫%2。按“撤销”可以恢复。</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>%1 starts the lessons over. Undo takes that back.</source>
        <translation>%1的课程将从头开始。按“撤销”可以恢复。</translation>
    </message>
    <message>
        <source>%1 has been removed. Undo takes that back.</source>
        <translation>已删除%1。按“撤销”可以恢复。</translation>
    </message>
    <message>
        <source>This file cannot be deleted, so please delete it: %1</source>
        <translation>无法删除此文件，请手动删除：%1</translation>
    </message>
    <message>
        <source>The last change has been taken back.</source>
        <translation>已撤销上一次更改。</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>玩家：%1 位</translation>
    </message>
    <message>
        <source>Copy Progress</source>
        <translation>复制进度</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 letters.</source>
        <translation>粘贴的内容太多了。名单最多有 %L1 行、%L2 列、%L3 个字。</translation>
    </message>
    <message>
        <source>Everyone&apos;s progress is copied. Paste it into a spreadsheet.</source>
        <translation>大家的进度已复制，可以粘贴到电子表格里。</translation>
    </message>
    <message>
        <source>Remove Players</source>
        <translation>删除玩家</translation>
    </message>
    <message>
        <source>Something has just changed in another window, so nobody has been removed.</source>
        <translation>另一个窗口里刚刚有改动，所以没有删除任何人。</translation>
    </message>
    <message>
        <source>%1 players have been removed. Undo takes that back.</source>
        <translation>已删除 %1 位玩家。按“撤销”可以找回。</translation>
    </message>
    <message>
        <source>I can&apos;t find that name.</source>
        <translation>找不到这个名字。</translation>
    </message>
    <message>
        <source>Press Esc to see everyone.</source>
        <translation>按 Esc 看所有人。</translation>
    </message>
    <message>
        <source>Pick a player, or several with Ctrl or Shift. Restore only adds: it takes nothing away.</source>
        <translation>选一位玩家，或按住 Ctrl 或 Shift 选几位。“恢复备份”只会添加，不会删掉任何东西。</translation>
    </message>
    <message>
        <source>Nobody has played yet. Add players, or press Edit to restore a backup.</source>
        <translation>还没有人玩过。请添加玩家，或按“编辑”来恢复备份。</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>谁用%1？</translation>
    </message>
    <message>
        <source>Click your name, or start to type it.</source>
        <translation>点你的名字，或者打字来找。</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>查找：%1</translation>
    </message>
</context>
<context>
    <name>ProgressTable</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Rules learnt</source>
        <translation>学会的口诀</translation>
    </message>
    <message>
        <source>Other lessons passed</source>
        <translation>通过的其他课</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>奖牌</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>有</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Two players</source>
        <translation>两人玩</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>不算分</translation>
    </message>
    <message>
        <source>Move %1 was the last chance.</source>
        <translation>最后的机会在第 %1 步。</translation>
    </message>
    <message>
        <source>Try from move %1</source>
        <translation>从第 %1 步重下</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Against Robot</source>
        <translation>和机器人下</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>和%1下一局</translation>
    </message>
    <message>
        <source>It is too late here.</source>
        <translation>这里已经来不及了。</translation>
    </message>
    <message>
        <source>They can always win now.</source>
        <translation>现在对方总有办法赢。</translation>
    </message>
    <message>
        <source>Try another move!</source>
        <translation>换一步试试！</translation>
    </message>
    <message>
        <source>This is just for fun.</source>
        <translation>这局只是下着玩。</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Turning point</source>
        <translation>输赢就在这步</translation>
    </message>
    <message>
        <source>Past game</source>
        <translation>下过的棋</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>不算分</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>粘贴的棋局</translation>
    </message>
    <message>
        <source>Reviewing move %1 of %2</source>
        <translation>回看：第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>You made no mistake in this game.</source>
        <translation>这一局你没有下错。</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Move %1, by %2</source>
        <translation>第 %1 步，%2</translation>
    </message>
    <message>
        <source>Move %1, by %2: a mistake</source>
        <translation>第 %1 步，%2：下错了</translation>
    </message>
    <message>
        <source>Move %1, by %2: a slower win</source>
        <translation>第 %1 步，%2：赢得慢了</translation>
    </message>
    <message>
        <source>Nobody made a mistake in this game.</source>
        <translation>这一局谁都没有下错。</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>从这里重下</translation>
    </message>
</context>
<context>
    <name>ScoreLabel</name>
    <message>
        <source>Draws: %1</source>
        <translation>平局：%1</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Swap X and O</source>
        <translation>交换 X 和 O</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>%1 的名字</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>摆棋中</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>不可能下出这样的棋盘</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>按“撤销”可以找回刚才摆的棋盘。</translation>
    </message>
    <message>
        <source>Click a cell to place the mark chosen above, or type X, O or Delete.</source>
        <translation>点格子放上面选中的棋子，或者按 X、O、Delete 键。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A preference was not understood. %1 The file is %2</source>
        <translation>有一项设置看不懂。%1文件是 %2</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved. %1</source>
        <translation>无法保存你的设置。%1</translation>
    </message>
    <message>
        <source>Cell &amp;Numbers</source>
        <translation>格子编号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keypad Order (7 at Top Left)</source>
        <translation>按小键盘排列（7 在左上）(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Where Each Move Leads</source>
        <translation>每一步的结果(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>Talking &amp;Opponents</source>
        <translation>对手会说话(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What if you take a corner?</source>
        <translation>要是占角呢？</translation>
    </message>
    <message>
        <source>You are O. A corner is often good, but not here. Say you play %1.</source>
        <translation>你用 O。占角通常很好，但这里不行。假如你下了%1号。</translation>
    </message>
    <message>
        <source>They get two ways to win!</source>
        <translation>对方就有两条路能赢！</translation>
    </message>
    <message>
        <source>They block at %1, and then have two ways to win. You can stop only one.</source>
        <translation>对方下%1号一挡，就有两条路能赢，而你只能挡住一条。</translation>
    </message>
    <message>
        <source>This trick can beat Owl!</source>
        <translation>这招能赢猫头鹰！</translation>
    </message>
    <message>
        <source>Go first, and take the centre.</source>
        <translation>你先下，占中心。</translation>
    </message>
    <message>
        <source>This trick can beat Owl. You are X. First take the centre, %1.</source>
        <translation>这招能赢猫头鹰。你用 X。先占中心，也就是%1号。</translation>
    </message>
    <message>
        <source>They take a corner.</source>
        <translation>对方占了一个角。</translation>
    </message>
    <message>
        <source>You take the corner across from it.</source>
        <translation>你就占它斜对面的角。</translation>
    </message>
    <message>
        <source>They take a corner, %1. Take the corner across from it, %2. Then look for a fork.</source>
        <translation>对方占了%1号角。你就占它斜对面的%2号角，再找机会做双杀。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The saved file was damaged. %1 Everything readable has been kept, and the original is set aside as %2</source>
        <translation>存档损坏了。%1完好的部分都已保留，原文件另存为 %2</translation>
    </message>
    <message>
        <source>The saved file is damaged. %1 It has been left as it is.</source>
        <translation>存档损坏了。%1文件没有改动。</translation>
    </message>
    <message>
        <source>You can play on, but the game cannot save. %1</source>
        <translation>可以继续玩，但游戏无法存档。%1</translation>
    </message>
    <message>
        <source>The saved file was damaged. %1 Nothing in it could be read. It is set aside as %2</source>
        <translation>存档已损坏。%1其中的内容都无法读取。原文件已另存为 %2</translation>
    </message>
    <message>
        <source>A sync program left a copy beside the saved file. What it held has been added: %1</source>
        <translation>同步软件在存档旁留下了一个副本，其中的内容已添加：%1</translation>
    </message>
    <message>
        <source>That copy is from an older version, which kept only totals, so some games may count twice. Where both had a total for the same two players, the larger stands, as a rule.</source>
        <translation>该副本来自只保存总数的旧版本，所以有些对局可能会算两次。同一对玩家两边都有总数时，通常以较大的为准。</translation>
    </message>
</context>
<context>
    <name>TextUtils</name>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>one item of a list after another</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>makes a sentence of a label</comment>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>The move is refused.</source>
        <translation>这一步被拒绝。</translation>
    </message>
    <message>
        <source>The move is allowed.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>The &amp;&amp; stops here, and asks no more.</source>
        <translation>&amp;&amp; 到此为止，不再往下问。</translation>
    </message>
    <message>
        <source>There is no winner.</source>
        <translation>没有赢家。</translation>
    </message>
    <message>
        <source>This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. In C, with an array that starts at 0, you would test board[a - 1] != &apos; &apos;.</source>
        <translation>这是 C++。at(a) 是 a 号格里的棋子，格子为空时算作 false。在 C 里用从 0 开始的数组，可以写 board[a - 1] != &apos; &apos;。</translation>
    </message>
</context>
</TS>
