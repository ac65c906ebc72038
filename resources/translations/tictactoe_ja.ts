<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>ActionRules</name>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる手はありません。</translation>
    </message>
    <message>
        <source>There is no finished game of yours here to review.</source>
        <translation>ここには、ふり返れるゲームがありません。</translation>
    </message>
    <message>
        <source>Only a game that began on an empty board can be reviewed.</source>
        <translation>ふり返れるのは、何もないボードから始めたゲームだけです。</translation>
    </message>
    <message>
        <source>Review opens once this game is finished.</source>
        <translation>ふり返りは、このゲームが終わると開けます。</translation>
    </message>
    <message>
        <source>You are already at the game.</source>
        <translation>ここがゲームの画面です。</translation>
    </message>
    <message>
        <source>There is no help in the final test.</source>
        <translation>さいごのテストでは、ヒントは使えません。</translation>
    </message>
    <message>
        <source>A finished game cannot be undone.</source>
        <translation>終わったゲームは、もどせません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>もどせる手はありません。</translation>
    </message>
    <message>
        <source>There is no move to ask about just now.</source>
        <translation>今はヒントを出せません。</translation>
    </message>
    <message>
        <source>There is no board here to copy.</source>
        <translation>ここには、コピーできるボードがありません。</translation>
    </message>
    <message>
        <source>You are already exploring.</source>
        <translation>今、ためし打ちをしています。</translation>
    </message>
</context>
<context>
    <name>BackupPrompts</name>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>セーブデータ (*.json)</translation>
    </message>
    <message>
        <source>The backup cannot be saved. %1</source>
        <translation>バックアップをセーブできません。%1</translation>
    </message>
    <message>
        <source>Everyone&apos;s games and lessons are in this backup: %1</source>
        <translation>みんなのゲームとレッスンを、このバックアップに入れました：%1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>バックアップを読みこむ</translation>
    </message>
    <message>
        <source>Saved games (*.json *.json.*)</source>
        <translation>セーブデータ (*.json *.json.*)</translation>
    </message>
</context>
<context>
    <name>BoardKeyboard</name>
    <message>
        <source>Left edge.</source>
        <translation>左のはしです。</translation>
    </message>
    <message>
        <source>Right edge.</source>
        <translation>右のはしです。</translation>
    </message>
    <message>
        <source>Top edge.</source>
        <translation>上のはしです。</translation>
    </message>
    <message>
        <source>Bottom edge.</source>
        <translation>下のはしです。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type the number of an empty cell.</source>
        <translation>「%1」は数字ではありません。空いているマスの数字をおしてください。</translation>
    </message>
    <message>
        <source>Turn on Num Lock to play with the keypad.</source>
        <translation>テンキーを使うには、Num Lock をオンにしてください。</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>つづき</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>どうして？</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
</context>
<context>
    <name>CellPainter</name>
    <message>
        <source>= Draw</source>
        <translation>= 引き分け</translation>
    </message>
    <message>
        <source>▲ Win</source>
        <translation>▲ かち</translation>
    </message>
    <message>
        <source>▼ Loss</source>
        <translation>▼ まけ</translation>
    </message>
</context>
<context>
    <name>CellState</name>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>A cell&apos;s number, place and mark: &quot;5, centre, X&quot;.</extracomment>
        <translation>%1番、%2、%3</translation>
    </message>
    <message>
        <source>%1, leads to a draw</source>
        <translation>%1、引き分けになる手</translation>
    </message>
    <message>
        <source>%1, leads to a win</source>
        <translation>%1、勝ちになる手</translation>
    </message>
    <message>
        <source>%1, leads to a loss</source>
        <translation>%1、負けになる手</translation>
    </message>
</context>
<context>
    <name>Chatter</name>
    <message>
        <source>Hi, I&apos;m Chick!</source>
        <translation>ぼく、ひよこだよ！</translation>
    </message>
    <message>
        <source>Get three in a line to win my star.</source>
        <translation>三つならべたら、星をあげるね。</translation>
    </message>
    <message>
        <source>Peep! You blocked me!</source>
        <translation>ピヨ！止められちゃった！</translation>
    </message>
    <message>
        <source>Peep! You set a trap!</source>
        <translation>ピヨ！わなを作ったね！</translation>
    </message>
    <message>
        <source>Peep peep! My star is yours!</source>
        <translation>ピヨピヨ！星をどうぞ！</translation>
    </message>
    <message>
        <source>Peep! Good game!</source>
        <translation>ピヨ！いいゲームだったね！</translation>
    </message>
    <message>
        <source>That was fun! Play again?</source>
        <translation>楽しかった！またやる？</translation>
    </message>
    <message>
        <source>Yay! You did it!</source>
        <translation>わーい！やったね！</translation>
    </message>
    <message>
        <source>Peep peep! You are good at this!</source>
        <translation>ピヨピヨ！じょうずだね！</translation>
    </message>
    <message>
        <source>We filled it all up!</source>
        <translation>ぜんぶ うまったね！</translation>
    </message>
    <message>
        <source>Nobody won. That was fun!</source>
        <translation>引き分けだね。楽しかった！</translation>
    </message>
    <message>
        <source>Ribbit! I&apos;m Frog.</source>
        <translation>ケロ！かえるだよ。</translation>
    </message>
    <message>
        <source>Beat me to win my star.</source>
        <translation>ぼくに かったら、星をあげるケロ。</translation>
    </message>
    <message>
        <source>Ribbit! Good block!</source>
        <translation>ケロ！うまく止めたね！</translation>
    </message>
    <message>
        <source>Splash! I fell into your trap!</source>
        <translation>ポチャン！わなに おちたケロ！</translation>
    </message>
    <message>
        <source>Ribbit! Here, catch my star!</source>
        <translation>ケロ！ほら、星をうけとって！</translation>
    </message>
    <message>
        <source>Hop, hop, hop! Three in a line!</source>
        <translation>ぴょんぴょんぴょん！三つだケロ！</translation>
    </message>
    <message>
        <source>Ribbit! Shall we hop again?</source>
        <translation>ケロ！もう一回 はねる？</translation>
    </message>
    <message>
        <source>You hopped right past me!</source>
        <translation>ぴょんと おいこされたケロ！</translation>
    </message>
    <message>
        <source>Ribbit! What a good game!</source>
        <translation>ケロ！いいゲームだったね！</translation>
    </message>
    <message>
        <source>No more room to hop!</source>
        <translation>もう はねるところが ないケロ！</translation>
    </message>
    <message>
        <source>Ribbit! The pond is full.</source>
        <translation>ケロ！池がいっぱいだ。</translation>
    </message>
    <message>
        <source>I&apos;m Fox, and I block!</source>
        <translation>おいら、きつね。止めるぞ！</translation>
    </message>
    <message>
        <source>Trick me to win my star.</source>
        <translation>おいらを ひっかけたら、星をあげるぞ。</translation>
    </message>
    <message>
        <source>Hey, you blocked me!</source>
        <translation>おっと、止められた！</translation>
    </message>
    <message>
        <source>Oh no! You tricked me!</source>
        <translation>うわっ、ひっかかった！</translation>
    </message>
    <message>
        <source>Wow! Take my star!</source>
        <translation>すごいぞ！星をどうぞ！</translation>
    </message>
    <message>
        <source>Got it! One more game?</source>
        <translation>そろった！もう一回やる？</translation>
    </message>
    <message>
        <source>My lucky day! Play again?</source>
        <translation>今日はついてる！またやる？</translation>
    </message>
    <message>
        <source>You are as clever as a fox!</source>
        <translation>おいらみたいに かしこいな！</translation>
    </message>
    <message>
        <source>Well played, my friend!</source>
        <translation>やるなあ、あいぼう！</translation>
    </message>
    <message>
        <source>You are hard to trick!</source>
        <translation>きみは ひっかからないなあ！</translation>
    </message>
    <message>
        <source>So close! One more?</source>
        <translation>おしい！もう一回やる？</translation>
    </message>
    <message>
        <source>Hoo! I&apos;m Owl.</source>
        <translation>ホー！ふくろうじゃよ。</translation>
    </message>
    <message>
        <source>Set a trap to win my star.</source>
        <translation>わなを作れたら、星をあげよう。</translation>
    </message>
    <message>
        <source>Hoo! You saw my plan.</source>
        <translation>ホー！よく見ぬいたのう。</translation>
    </message>
    <message>
        <source>Hoo! I did not see that coming!</source>
        <translation>ホー！気づかなかったのう！</translation>
    </message>
    <message>
        <source>How wise you are! Have my star.</source>
        <translation>かしこいのう！星をあげよう。</translation>
    </message>
    <message>
        <source>Hoo! Each game helps you learn.</source>
        <translation>ホー！やるたびに うまくなるぞ。</translation>
    </message>
    <message>
        <source>A fine game. Shall we try again?</source>
        <translation>よいゲームじゃ。もう一回どうかな？</translation>
    </message>
    <message>
        <source>Hoo! You play so well.</source>
        <translation>ホー！じょうずじゃのう。</translation>
    </message>
    <message>
        <source>Very wise. Well done!</source>
        <translation>よく考えたのう。おみごと！</translation>
    </message>
    <message>
        <source>Hoo! We both did well.</source>
        <translation>ホー！二人とも よくやったのう。</translation>
    </message>
    <message>
        <source>Hoo! That made me think.</source>
        <translation>ホー！たくさん考えたわい。</translation>
    </message>
    <message>
        <source>Beep! I am Robot.</source>
        <translation>ピッ！ロボットです。</translation>
    </message>
    <message>
        <source>I never lose. A draw wins my star.</source>
        <translation>ワタシは まけません。引き分けで星をあげます。</translation>
    </message>
    <message>
        <source>Beep! Line blocked.</source>
        <translation>ピッ！止められました。</translation>
    </message>
    <message>
        <source>Beep boop! Star sent to you!</source>
        <translation>ピポパ！星をおくりました！</translation>
    </message>
    <message>
        <source>Beep! Good game, friend.</source>
        <translation>ピッ！いいゲームでした。</translation>
    </message>
    <message>
        <source>Boop! Please play me again.</source>
        <translation>ポッ！また あそんでください。</translation>
    </message>
    <message>
        <source>Beep! That is a top score!</source>
        <translation>ピッ！まん点です！</translation>
    </message>
    <message>
        <source>Boop! You made no mistakes.</source>
        <translation>ポッ！まちがいゼロです。</translation>
    </message>
    <message>
        <source>Peep! Your turn!</source>
        <translation>ピヨ！きみの番！</translation>
    </message>
    <message>
        <source>Hop in! Your turn.</source>
        <translation>きみの番だケロ！</translation>
    </message>
    <message>
        <source>Your move, my friend!</source>
        <translation>さあ、きみの番だぞ！</translation>
    </message>
    <message>
        <source>Your turn. Take your time.</source>
        <translation>きみの番じゃ。ゆっくりな。</translation>
    </message>
    <message>
        <source>Beep! Your turn.</source>
        <translation>ピッ！あなたの番です。</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>&amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>明るい(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>暗い(&amp;D)</translation>
    </message>
</context>
<context>
    <name>ClassListModel</name>
    <message>
        <source>Already a player</source>
        <translation>もういます</translation>
    </message>
    <message>
        <source>Over %1 letters</source>
        <translation>%1文字をこえています</translation>
    </message>
    <message>
        <source>In the list twice</source>
        <translation>リストに二回あります</translation>
    </message>
    <message>
        <source>Will be added as</source>
        <translation>追加する名前</translation>
    </message>
    <message>
        <source>Column %1, with %2</source>
        <translation>%1列目、%2など</translation>
    </message>
</context>
<context>
    <name>ClassListScreen</name>
    <message>
        <source>The pasted list</source>
        <translation>はり付けたリスト</translation>
    </message>
    <message>
        <source>Add these players?</source>
        <translation>この人たちを追加する？</translation>
    </message>
    <message>
        <source>Names to add: %1</source>
        <translation>追加する名前：%1</translation>
    </message>
    <message>
        <source>Names left out: %1</source>
        <translation>追加しない名前：%1</translation>
    </message>
    <message>
        <source>In the table, Space ticks, and Enter changes a name.</source>
        <translation>表では、スペースでチェックを付け、Enter で名前を直せます。</translation>
    </message>
    <message>
        <source>Add players (%1)</source>
        <translation>追加 (%1人)</translation>
    </message>
    <message>
        <source>Tick the columns of a name, in the order you want. Double-click a name to change it.</source>
        <translation>名前に使う列を、ならべたい順にチェックしてください。名前はダブルクリックで直せます。</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>名前はダブルクリックで直せます。</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>Copied, as a picture and as text.</source>
        <translation>絵と文字でコピーしました。</translation>
    </message>
    <message>
        <source>Copied, as text.</source>
        <translation>文章としてコピーしました。</translation>
    </message>
    <message>
        <source>Cannot paste that. %1</source>
        <translation>はり付けられません。%1</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Play %1.</source>
        <translation>%1番に打ちましょう。</translation>
    </message>
    <message>
        <source>%1 could have won by playing %2.</source>
        <translation>%1は、%2番に打てば勝てました。</translation>
    </message>
    <message>
        <source>%1 could have got a draw by playing %2.</source>
        <translation>%1は、%2番に打てば引き分けにできました。</translation>
    </message>
    <message>
        <source>Every move here wins just as fast.</source>
        <translation>ここでは、どこに打っても同じ早さで勝てます。</translation>
    </message>
    <message>
        <source>Every move here loses just as fast.</source>
        <translation>ここでは、どこに打っても同じ早さで負けます。</translation>
    </message>
    <message>
        <source>It fills %1 and wins.</source>
        <translation>%1がそろって勝ちです。</translation>
    </message>
    <message>
        <source>It makes a fork, with two ways to win: %1 and %2, and %3 can block only one.</source>
        <translation>%1と%2を同時にねらうダブルリーチです。%3は一つしか止められません。</translation>
    </message>
    <message>
        <source>It makes two in %1, and then %2 can always win.</source>
        <translation>%1をねらう手です。その後は、%2がまちがえなければ勝てます。</translation>
    </message>
    <message>
        <source>It blocks %1, and then %2 can always win.</source>
        <translation>%1を止める手です。その後は、%2がまちがえなければ勝てます。</translation>
    </message>
    <message>
        <source>It is the last cell, and the game ends in a draw.</source>
        <translation>最後のマスで、引き分けになります。</translation>
    </message>
    <message>
        <source>Every move here is safe: with no mistakes, the game is a draw.</source>
        <translation>ここでは、どこに打っても安全です。だれもまちがえなければ、引き分けです。</translation>
    </message>
    <message>
        <source>It blocks %1, where %2 would win next.</source>
        <translation>%1を止める手です。止めないと、次に%2が勝ちます。</translation>
    </message>
    <message>
        <source>It takes the cell where %1 could make a fork, with two ways to win: %2 and %3.</source>
        <translation>%1がここに打つと、%2と%3のダブルリーチになります。その前に取っておきます。</translation>
    </message>
    <message>
        <source>It makes two in %1, so %2 must block at %3, with no time for a fork at %4.</source>
        <translation>%1をねらうと、%2は%3番で止めるしかなく、%4番でダブルリーチを作るひまがありません。</translation>
    </message>
    <message>
        <source>It is the only safe move: after any other, %1 can always win.</source>
        <translation>安全なのは、この手だけです。ほかに打つと、%1がかならず勝てます。</translation>
    </message>
    <message>
        <source>It is safe, but a move like %1 would give %2 a sure win.</source>
        <translation>この手は安全です。%1番などに打つと、%2がかならず勝てます。</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by filling %3: that is a fork, two ways to win.</source>
        <translation>%1を止めても、%2は%3をそろえて勝てます。二つの列を同時にねらうダブルリーチです。</translation>
    </message>
    <message>
        <source>But %1 can still win by playing %2 for a fork, two ways to win.</source>
        <translation>それでも%1は、%2番で二つの列を同時にねらうダブルリーチを作って勝てます。</translation>
    </message>
    <message>
        <source>It blocks %1, but %2 can still win by playing %3 for a fork, two ways to win.</source>
        <translation>%1を止めても、%2は%3番で二つの列を同時にねらうダブルリーチを作って勝てます。</translation>
    </message>
    <message>
        <source>%1 can play %2, to make two in %3.</source>
        <translation>%1は%2番に打って、%3をねらえます。</translation>
    </message>
    <message>
        <source>%1 can play %2, with two ways to win: %3 and %4.</source>
        <translation>%1が%2番に打つと、勝ち方が二つできます。%3と%4です。</translation>
    </message>
    <message>
        <source>%1 can fill %3 at %2, and win.</source>
        <translation>%1は%2番で%3をそろえて勝ちます。</translation>
    </message>
    <message>
        <source>%1 can block only one line, like at %2.</source>
        <translation>%1が止められるのは一列だけです。たとえば%2番に打ちます。</translation>
    </message>
    <message>
        <source>%1 can try %2, but no move helps.</source>
        <translation>%1は%2番に打っても、ほかに打っても、間に合いません。</translation>
    </message>
    <message>
        <source>%1 must block %3 at %2.</source>
        <translation>%1は%2番で%3を止めるしかありません。</translation>
    </message>
    <message>
        <source>%1 played %2, but had two in one line; win at %3.</source>
        <translation>%1は%2番に打ちましたが、二つそろった列がありました。%3番に打てば勝ちでした。</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two ways to win, %4 and %5, so no block could help.</source>
        <translation>%1は%2番に打ちましたが、%3には%4と%5の二つの勝ち方があり、もう止められませんでした。</translation>
    </message>
    <message>
        <source>%1 played %2, but %3 had two in one line; block at %4.</source>
        <translation>%1は%2番に打ちましたが、%3が一列に二つならべていました。%4番で止めましょう。</translation>
    </message>
    <message>
        <source>The game was already lost.</source>
        <translation>でも、このときはもう負けが決まっていました。</translation>
    </message>
    <message>
        <source>%1 played %2, which gives %3 a sure win.</source>
        <translation>%1が%2番に打ったので、%3がかならず勝てるようになりました。</translation>
    </message>
    <message>
        <source>%1 played %2, which lets %3 make a fork at %4.</source>
        <translation>%1が%2番に打ったので、%3は%4番でダブルリーチを作れます。</translation>
    </message>
    <message>
        <source>%1 played %2 and missed a win.</source>
        <translation>%1は%2番に打って、勝つチャンスをのがしました。</translation>
    </message>
    <message>
        <source>%1 played %2 and won, with three in a row.</source>
        <translation>%1は%2番に打ち、三つならべて勝ちました。</translation>
    </message>
    <message>
        <source>%1 played %2 and made a fork, with two ways to win: %3 and %4.</source>
        <translation>%1は%2番に打って、%3と%4のダブルリーチを作りました。</translation>
    </message>
    <message>
        <source>%1 played %2, and from here can always win.</source>
        <translation>%1は%2番に打ちました。ここからは、まちがえなければ勝てます。</translation>
    </message>
    <message>
        <source>%1 played %2, which is safe: with no mistakes, the game is a draw.</source>
        <translation>%1が打った%2番は安全です。だれもまちがえなければ、引き分けです。</translation>
    </message>
    <message>
        <source>%1 played %2 and filled the board, so the game is a draw.</source>
        <translation>%1が%2番に打ってマスがうまり、引き分けになりました。</translation>
    </message>
    <message>
        <source>%1 played %2, but by now no move could save the game.</source>
        <translation>%1は%2番に打ちましたが、もうどこに打っても負けでした。</translation>
    </message>
    <message>
        <source>Playing %1 can still win, but there is a faster way.</source>
        <translation>%1番でも勝てますが、もっと早い勝ち方があります。</translation>
    </message>
    <message>
        <source>Playing %1 misses the win: %2 can answer at %3 and get a draw.</source>
        <translation>%1番では勝ちをのがします。%2が%3番に打つと、引き分けです。</translation>
    </message>
    <message>
        <source>After %1, %2 can always win. Playing %3 is safe.</source>
        <translation>%1番だと、%2がかならず勝てます。%3番なら安全です。</translation>
    </message>
    <message>
        <source>Playing %1 does not lose.</source>
        <translation>%1番なら負けません。</translation>
    </message>
    <message>
        <source>Playing %1 is safe too, but the rule is easier to remember.</source>
        <translation>%1番でも だいじょうぶ。でも、さくせんのほうが おぼえやすいよ。</translation>
    </message>
    <message>
        <source>Win here!</source>
        <translation>ここで かてるよ！</translation>
    </message>
    <message>
        <source>That makes three in a line.</source>
        <translation>三つ ならぶよ。</translation>
    </message>
    <message>
        <source>Go here to trick them!</source>
        <translation>ここで ひっかけよう！</translation>
    </message>
    <message>
        <source>Go here to set a trap.</source>
        <translation>ここで わなを作ろう。</translation>
    </message>
    <message>
        <source>Block here!</source>
        <translation>ここで止めよう！</translation>
    </message>
    <message>
        <source>It sets a trap, too.</source>
        <translation>わなにも なるよ。</translation>
    </message>
    <message>
        <source>Only one move is left.</source>
        <translation>のこりは一マス。</translation>
    </message>
    <message>
        <source>Any move is safe.</source>
        <translation>どこでも だいじょうぶ。</translation>
    </message>
    <message>
        <source>You could go here.</source>
        <translation>ここは どうかな。</translation>
    </message>
    <message>
        <source>%1 has two in this line.</source>
        <translation>%1が、このれつに二つならべているよ。</translation>
    </message>
    <message>
        <source>Go here to stop a trap.</source>
        <translation>ここで わなをふせごう。</translation>
    </message>
    <message>
        <source>%1 could trap you soon.</source>
        <translation>%1が、わなを作るかも。</translation>
    </message>
    <message>
        <source>Only this move is safe.</source>
        <translation>ここだけ あんぜん。</translation>
    </message>
    <message>
        <source>This move is safe.</source>
        <translation>ここは あんぜん。</translation>
    </message>
    <message>
        <source>Block one line here.</source>
        <translation>ここで一れつ止めよう。</translation>
    </message>
    <message>
        <source>%1 has two ways to win.</source>
        <translation>%1には、かち方が二つあるよ。</translation>
    </message>
    <message>
        <source>Try here anyway.</source>
        <translation>ここに おいてみよう。</translation>
    </message>
    <message>
        <source>%1 can still win.</source>
        <translation>それでも%1は かてるよ。</translation>
    </message>
    <message>
        <source>This was the way to win.</source>
        <translation>こうすれば かてたよ。</translation>
    </message>
    <message>
        <source>This move was safe.</source>
        <translation>あんぜんな手だったよ。</translation>
    </message>
    <message>
        <source>Almost! The win was here.</source>
        <translation>おしい！ここで かてたよ。</translation>
    </message>
    <message>
        <source>%1 had two in this line.</source>
        <translation>%1が、このれつに二つならべていたよ。</translation>
    </message>
    <message>
        <source>No block could help.</source>
        <translation>止められなかったね。</translation>
    </message>
    <message>
        <source>%1 had two ways to win.</source>
        <translation>%1には、かち方が二つあったよ。</translation>
    </message>
    <message>
        <source>Almost! The block was here.</source>
        <translation>おしい！止めるのはここだよ。</translation>
    </message>
    <message>
        <source>Oops, a trap!</source>
        <translation>あっ、わなだ！</translation>
    </message>
    <message>
        <source>%1 can always win from here.</source>
        <translation>ここからは、%1が かならず かてるよ。</translation>
    </message>
    <message>
        <source>There was a way to win!</source>
        <translation>かち方が あったよ！</translation>
    </message>
    <message>
        <source>Three in a line!</source>
        <translation>三つ ならんだ！</translation>
    </message>
    <message>
        <source>A strong move!</source>
        <translation>強い手だね！</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>ぜんぶ うまったね。</translation>
    </message>
    <message>
        <source>Nobody won.</source>
        <translation>引き分けだよ。</translation>
    </message>
    <message>
        <source>It was too late.</source>
        <translation>間に合わなかったね。</translation>
    </message>
    <message>
        <source>No move could help.</source>
        <translation>どこに おいても同じだったよ。</translation>
    </message>
    <message>
        <source>Good, but you can win faster.</source>
        <translation>いいね。もっと早く かてるよ。</translation>
    </message>
    <message>
        <source>Almost! Go here.</source>
        <translation>おしい！ここだよ。</translation>
    </message>
    <message>
        <source>You get two ways to win.</source>
        <translation>かち方が二つできるよ。</translation>
    </message>
    <message>
        <source>Two ways to win!</source>
        <translation>かち方が二つ！</translation>
    </message>
    <message>
        <source>That is called a fork.</source>
        <translation>これを「ダブルリーチ」というよ。</translation>
    </message>
    <message>
        <source>The dotted move was better.</source>
        <translation>点線の手のほうが よかったよ。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Play tic-tac-toe.</source>
        <translation>三目ならべで遊びます。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを出します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを出します。</translation>
    </message>
    <message>
        <source>Language for this run: %1.</source>
        <translation>今回だけ使う言語: %1。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Play against: human, beginner, easy, medium, hard or perfect.</source>
        <translation>相手: human、beginner、easy、medium、hard、perfect のどれか。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>side</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>The computer&apos;s pause in milliseconds, for this run.</source>
        <translation>コンピューターが待つ時間 (ミリ秒)。今回だけ使います。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ミリ秒</translation>
    </message>
    <message>
        <source>Make this run&apos;s random choices repeatable.</source>
        <translation>今回のランダムな選び方を、くり返せるようにします。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>引数「%1」は使えません。</translation>
    </message>
    <message>
        <source>%1 Try --help.</source>
        <translation>%1 --help を見てください。</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 から %1 までの整数</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Expected: %3.</source>
        <translation>--%1 に「%2」は使えません。使えるもの: %3。</translation>
    </message>
    <message>
        <source>Your mark against the computer: x or o.</source>
        <translation>コンピューターと対戦するときの自分のマーク: x または o。</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot open a window. Start the game from a desktop. (%1)</source>
        <translation>ウィンドウを開けません。デスクトップから始めてください。(%1)</translation>
    </message>
</context>
<context>
    <name>Exploration</name>
    <message>
        <source>%1 has one mark too many.</source>
        <translation>%1 が一つ多すぎます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n marks too many.</source>
        <translation>
            <numerusform>%1 が %n こ多すぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both have a line, but the game ends with the first.</source>
        <translation>両方とも三つならんでいます。先にならんだところでゲームは終わります。</translation>
    </message>
    <message>
        <source>Play went on after %1 had won.</source>
        <translation>%1 が勝った後も打っています。</translation>
    </message>
</context>
<context>
    <name>ExploreScreen</name>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Set up a board</source>
        <translation>ボードを作る</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>つぎの手</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Oの番にする</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>ここから対戦</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>ためし打ち</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>「もどす」で、作りかけのボードにもどれます。</translation>
    </message>
    <message>
        <source>Undo brings back what you explored last.</source>
        <translation>「もどす」で、前にためしていたボードにもどれます。</translation>
    </message>
    <message>
        <source>Play both sides. Each cell shows who can win.</source>
        <translation>X も O も打ってみましょう。どちらが勝てるか、マスに出ます。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>There is no cell %1. Type a number from 1 to 9.</source>
        <translation>%1番のマスはありません。1 から 9 の数字をおしてください。</translation>
    </message>
    <message>
        <source>%1 has already taken cell %2. Choose an empty cell.</source>
        <translation>%2番には、もう%1があります。空いているマスをえらんでください。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>このゲームは おわりました。</translation>
    </message>
    <message>
        <source>Wait for the computer to move.</source>
        <translation>コンピューターの番です。少しまってください。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 はすでにあります。置きかえますか？</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>This file cannot be read: %1</source>
        <translation>このファイルは読めません: %1</translation>
    </message>
    <message>
        <source>A newer version of the game wrote %1</source>
        <translation>もっと新しいバージョンが書いたファイルです: %1</translation>
    </message>
    <message>
        <source>This is the game&apos;s own file: %1</source>
        <translation>これはゲームが使っているファイルです：%1</translation>
    </message>
    <message>
        <source>This file is over the size limit: %1</source>
        <translation>このファイルは大きすぎます: %1</translation>
    </message>
    <message>
        <source>This link leads nowhere: %1</source>
        <translation>このリンクの先が見つかりません: %1</translation>
    </message>
    <message>
        <source>It may not write in the folder %1</source>
        <translation>このフォルダーには書きこめません: %1</translation>
    </message>
    <message>
        <source>The disk may be full at %1</source>
        <translation>ディスクがいっぱいかもしれません: %1</translation>
    </message>
    <message>
        <source>It cannot replace this lock file, so please delete it: %1</source>
        <translation>このロックファイルを置きかえられません。消してください: %1</translation>
    </message>
    <message>
        <source>This is not a regular file, so it cannot be read: %1</source>
        <translation>ふつうのファイルではないので、読めません: %1</translation>
    </message>
    <message>
        <source>This should be a folder, but is not: %1</source>
        <translation>フォルダーのはずですが、ちがいます: %1</translation>
    </message>
    <message>
        <source>This file is read-only: %1</source>
        <translation>このファイルは読むことしかできません: %1</translation>
    </message>
    <message>
        <source>The system says “%2” about %1</source>
        <translation>システムから「%2」と知らせがありました: %1</translation>
    </message>
    <message>
        <source>Another window is holding %1</source>
        <translation>別のウィンドウが使っています: %1</translation>
    </message>
    <message>
        <source>%1 should be a section in { }, not “%2”.</source>
        <translation>%1 は「%2」ではなく、{ } でかこんだ部分にしてください。</translation>
    </message>
    <message>
        <source>%1 has an illegal move, “%2”.</source>
        <translation>%1 に、打てない手「%2」があります。</translation>
    </message>
    <message>
        <source>%1 has an impossible task, “%2”.</source>
        <translation>%1 に、ありえない問題「%2」があります。</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a known part, or is there twice.</source>
        <translation>%1 の「%2」は、知らない名前か、二回出てきます。</translation>
    </message>
    <message>
        <source>%1 should be a list in [ ], not “%2”.</source>
        <translation>%1 は「%2」ではなく、[ ] でかこんだリストにしてください。</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 の中身が多すぎます。</translation>
    </message>
    <message>
        <source>%1 should be a whole number from 0 to %3, not “%2”.</source>
        <translation>%1 は 0 から %3 までの整数のはずですが、「%2」になっています。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 がありません。</translation>
    </message>
    <message>
        <source>%1 has lost a letter, “%2”, as the file is not saved as UTF-8.</source>
        <translation>ファイルが UTF-8 でセーブされていないため、%1 の文字がこわれています（「%2」）。</translation>
    </message>
    <message>
        <source>%1 should be a name of at most %3 letters, not “%2”.</source>
        <translation>%1 は「%2」ではなく、%3 文字までの名前にしてください。</translation>
    </message>
    <message>
        <source>%1 should be one of %3, not “%2”.</source>
        <translation>%1 は「%2」ではなく、%3 のどれかにしてください。</translation>
    </message>
    <message>
        <source>%1 has the same names twice.</source>
        <translation>%1 に同じ名前が二回出てきます。</translation>
    </message>
    <message>
        <source>%1 has a game that is not finished.</source>
        <translation>%1 に、終わっていないゲームがあります。</translation>
    </message>
    <message>
        <source>It is over the size limit of %1 bytes.</source>
        <translation>%1 バイトをこえています。</translation>
    </message>
    <message>
        <source>The record on line %1 is lost.</source>
        <translation>%1 行目の記録はなくなりました。</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a whole, finished game.</source>
        <translation>%1 の「%2」は、最後まで打ったゲームになっていません。</translation>
    </message>
    <message>
        <source>%1 is not a known kind of record.</source>
        <translation>%1 は、知らない種類の記録です。</translation>
    </message>
    <message>
        <source>It stops being JSON at line %1.</source>
        <translation>%1 行目から JSON として読めません。</translation>
    </message>
    <message>
        <source>It does not hold Tic-Tac-Toe games.</source>
        <translation>三目ならべの記録が入っていません。</translation>
    </message>
    <message>
        <source>%1 should be a guest&apos;s id, not “%2”.</source>
        <translation>%1はゲストのIDのはずですが、「%2」になっています。</translation>
    </message>
</context>
<context>
    <name>FileErrors</name>
    <message>
        <source>More is wrong in: %1.</source>
        <translation>ほかにもおかしい部分があります: %1。</translation>
    </message>
</context>
<context>
    <name>FinalTestScreen</name>
    <message>
        <source>Final test</source>
        <translation>さいごのテスト</translation>
    </message>
    <message>
        <source>Play whole games with no help, as X and then as O. You don&apos;t have to win: a draw is fine.</source>
        <translation>ヒントなしで、はじめは X、次は O で最後まで打ちます。勝たなくても、引き分けならクリアです。</translation>
    </message>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Enter をおすと、つぎにすすみます。</translation>
    </message>
    <message>
        <source>Not quite: your games as %1 begin again</source>
        <translation>おしい！%1で はじめから</translation>
    </message>
    <message>
        <source>You have passed as %1.</source>
        <translation>%1のテストをクリアしました。</translation>
    </message>
    <message>
        <source>Your medal</source>
        <translation>あなたのメダル</translation>
    </message>
    <message>
        <source>Traps left: %1</source>
        <translation>のこりの わな：%1</translation>
    </message>
    <message>
        <source>Get past my traps!</source>
        <translation>わなを くぐりぬけよう！</translation>
    </message>
    <message>
        <source>A win or a draw is fine.</source>
        <translation>かっても引き分けでも いいよ。</translation>
    </message>
    <message>
        <source>Your games as %1 begin again.</source>
        <translation>%1のゲームを、はじめから やろう。</translation>
    </message>
    <message>
        <source>Yes, that is the move!</source>
        <translation>そう、その手だよ！</translation>
    </message>
    <message>
        <source>You didn&apos;t lose!</source>
        <translation>まけなかったね！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>かったね！</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Stay safe!</source>
        <translation>気をつけて！</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>After a refusal, and after each turn, it goes back to the top.</source>
        <translation>置けなかったときも、番がかわったときも、いちばん上にもどります。</translation>
    </message>
    <message>
        <source>Refused: not a number</source>
        <translation>だめ：数字でない</translation>
    </message>
</context>
<context>
    <name>FlowText</name>
    <message>
        <source>Wait for a move</source>
        <translation>手を待つ</translation>
    </message>
    <message>
        <source>Is the move allowed?</source>
        <translation>そこに打てる？</translation>
    </message>
    <message>
        <source>Put the mark down</source>
        <translation>マークを置く</translation>
    </message>
    <message>
        <source>Is one of the eight lines complete?</source>
        <translation>8つの列のどれかがそろった？</translation>
    </message>
    <message>
        <source>Is the board full?</source>
        <translation>マスが全部うまった？</translation>
    </message>
    <message>
        <source>It is the other player&apos;s turn</source>
        <translation>相手の番になる</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>That mark wins</source>
        <translation>そのマークの勝ち</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Refused: no such cell</source>
        <translation>だめ：ないマス</translation>
    </message>
    <message>
        <source>Refused: cell taken</source>
        <translation>だめ：うまったマス</translation>
    </message>
    <message>
        <source>Refused: game over</source>
        <translation>だめ：終わった後</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>受けつけない</translation>
    </message>
    <message>
        <source>1 2 3 4 5 6 7 8</source>
        <extracomment>Each of these takes the place of the %1 in &quot;Line %1 of 8.&quot; Keep one space between them.</extracomment>
        <translation>1 2 3 4 5 6 7 8</translation>
    </message>
    <message>
        <source>Line %1 of 8.</source>
        <translation>8つのうち%1番目の列。</translation>
    </message>
    <message>
        <source>The list of moves is empty.</source>
        <translation>手のリストは空です。</translation>
    </message>
    <message>
        <source>The list of moves: %1.</source>
        <translation>手のリスト：%1。</translation>
    </message>
    <message>
        <source>Its length is %1.</source>
        <translation>リストの長さは %1 です。</translation>
    </message>
    <message>
        <source>The order of the moves is unknown, so the marks are counted. X has %1 and O has %2, which makes %3.</source>
        <translation>手の順番がわからないので、マークを数えます。X が %1こ、O が %2こで、合わせて %3こです。</translation>
    </message>
    <message>
        <source>The game is over, so it is nobody&apos;s turn.</source>
        <translation>ゲームは終わったので、だれの番でもありません。</translation>
    </message>
    <message>
        <source>That is even and %1 started, so it is %2&apos;s turn.</source>
        <translation>この数は2でわり切れて、先手は %1 なので、%2 の番です。</translation>
    </message>
    <message>
        <source>That is odd and %1 started, so it is %2&apos;s turn.</source>
        <translation>この数は2でわり切れず、先手は %1 なので、%2 の番です。</translation>
    </message>
    <message>
        <source>The last move again. The game is not over, %1 is from 1 to 9, and that cell is empty, so the move is allowed.</source>
        <translation>最後の手をもう一度。ゲームは終わっておらず、%1 は 1〜9 の番号で、そのマスは空いているので、置けます。</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, so that mark goes into cell %2. Only now does the count of moves go up.</source>
        <translation>%1 の番なので、そのマークを %2 のマスに置きます。手の数がふえるのは、このときだけです。</translation>
    </message>
    <message>
        <source>Cells %1 all hold %2, so this line is a win.</source>
        <translation>マス%1はすべて%2なので、この列は勝ちです。</translation>
    </message>
    <message>
        <source>Cells %1 are all the same, but they are empty and belong to nobody, so this line is no win.</source>
        <translation>マス%1はすべて同じですが、空きマスはだれのものでもないので、この列は勝ちではありません。</translation>
    </message>
    <message>
        <source>Cells %1 are not all the same (%2), so this line is no win.</source>
        <translation>マス%1はそろっていない（%2）ので、この列は勝ちではありません。</translation>
    </message>
    <message>
        <source>A move needs an empty cell, in a game that is not over. The list and the turn stay as they were, and the program waits again.</source>
        <translation>置けるのは、終わっていないゲームの空いたマスだけです。リストも番もそのままで、もう一度手を待ちます。</translation>
    </message>
    <message>
        <source>The ninth move completes a line and fills the board. The lines are checked first, so %1 wins. Asking “Is the board full?” first would call this a draw.</source>
        <translation>9手目で列がそろい、マスも全部うまりました。列を先に調べるので、%1の勝ちです。「全部うまった？」を先に聞くと、引き分けとまちがえます。</translation>
    </message>
    <message>
        <source>A line is complete. So %1 wins, and the game ends.</source>
        <translation>1列そろいました。だから %1 の勝ちで、ゲームは終わりです。</translation>
    </message>
    <message>
        <source>No line is complete, and the board is full, so it is a draw.</source>
        <translation>そろった列がなく、ボードはいっぱいなので、引き分けです。</translation>
    </message>
    <message>
        <source>No line is complete, and the board is not full, so the game goes on.</source>
        <translation>そろった列がなく、ボードもいっぱいではないので、ゲームは続きます。</translation>
    </message>
    <message>
        <source>Cell %1 is empty, so this line is no win.</source>
        <translation>マス%1は空いているので、この列は勝ちではありません。</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>top middle</source>
        <translation>上</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>middle left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>まん中</translation>
    </message>
    <message>
        <source>middle right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom middle</source>
        <translation>下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>上の横の列</translation>
    </message>
    <message>
        <source>middle row</source>
        <translation>まん中の横の列</translation>
    </message>
    <message>
        <source>bottom row</source>
        <translation>下の横の列</translation>
    </message>
    <message>
        <source>left column</source>
        <translation>左のたての列</translation>
    </message>
    <message>
        <source>middle column</source>
        <translation>まん中のたての列</translation>
    </message>
    <message>
        <source>right column</source>
        <translation>右のたての列</translation>
    </message>
    <message>
        <source>downhill line</source>
        <translation>右下がりのななめの列</translation>
    </message>
    <message>
        <source>uphill line</source>
        <translation>右上がりのななめの列</translation>
    </message>
    <message>
        <source>the top row</source>
        <translation>上の横の列</translation>
    </message>
    <message>
        <source>the middle row</source>
        <translation>まん中の横の列</translation>
    </message>
    <message>
        <source>the bottom row</source>
        <translation>下の横の列</translation>
    </message>
    <message>
        <source>the left column</source>
        <translation>左のたての列</translation>
    </message>
    <message>
        <source>the middle column</source>
        <translation>まん中のたての列</translation>
    </message>
    <message>
        <source>the right column</source>
        <translation>右のたての列</translation>
    </message>
    <message>
        <source>the downhill line</source>
        <translation>右下がりのななめの列</translation>
    </message>
    <message>
        <source>the uphill line</source>
        <translation>右上がりのななめの列</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>二人であそぶ</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>強い</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>かんぺき</translation>
    </message>
    <message>
        <source>It tries to let you win.</source>
        <translation>わざと かたせてくれます。</translation>
    </message>
    <message>
        <source>It takes a win when it sees one.</source>
        <translation>かてるときは 見のがしません。</translation>
    </message>
    <message>
        <source>It takes a win, and blocks yours.</source>
        <translation>かちを見のがさず、あなたのれつも止めます。</translation>
    </message>
    <message>
        <source>It never loses.</source>
        <translation>ぜったいに まけません。</translation>
    </message>
    <message>
        <source>Play as X</source>
        <translation>X で打つ</translation>
    </message>
    <message>
        <source>Play as O</source>
        <translation>O で打つ</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn</source>
        <translation>プレイヤー%1の番です</translation>
    </message>
    <message>
        <source>Player %1 wins!</source>
        <translation>プレイヤー%1の勝ち！</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>引き分け！</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>An opponent&apos;s name and its level: &quot;Fox (Medium)&quot;.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>きつね</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Chick</source>
        <comment>acts</comment>
        <translation>ひよこ</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>acts</comment>
        <translation>かえる</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>acts</comment>
        <translation>きつね</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>acts</comment>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Robot</source>
        <comment>acts</comment>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>It starts well, and looks for two ways to win.</source>
        <translation>はじめ方がうまく、ダブルリーチをねらってきます。</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>かわりばんこに始める(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Play the cell with that number</source>
        <translation>その番号のマスに打つ</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move around the board</source>
        <translation>ボードの上を動く</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter、スペース</translation>
    </message>
    <message>
        <source>Play the outlined cell</source>
        <translation>わくの付いたマスに打つ</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>ふり返りで、手を進める・もどす</translation>
    </message>
    <message>
        <source>A question mark means a bad move.</source>
        <translation>はてなマークは、よくない手のしるしです。</translation>
    </message>
    <message>
        <source>The numbers in circles show the order of the moves.</source>
        <translation>丸の中の数字は、打つ順番です。</translation>
    </message>
    <message>
        <source>A grey mark with a bar is a move that will not happen.</source>
        <translation>横線の付いたグレーのマークは、打てなくなる手です。</translation>
    </message>
    <message>
        <source>X goes first. Take turns to mark an empty cell. The first to get three in a row, across, down or diagonally, wins. If the board fills up and nobody has three in a row, it is a draw.</source>
        <translation>X が先に打ちます。空いているマスに、かわりばんこにマークを置きます。たて・横・ななめのどれかに、先に三つならべた人の勝ちです。だれもならべられずにマスがうまったら、引き分けです。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>The coach&apos;s signs</source>
        <translation>コーチのしるし</translation>
    </message>
    <message>
        <source>How never to lose</source>
        <translation>負けないコツ</translation>
    </message>
    <message>
        <source>About Tic-Tac-Toe</source>
        <translation>三目ならべについて</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Tic-Tac-Toe %1&lt;/h3&gt;&lt;p&gt;The classic game of three in a row.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence. It uses Qt under the GNU LGPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;三目ならべ %1&lt;/h3&gt;&lt;p&gt;おなじみの、まるばつゲームです。&lt;/p&gt;&lt;p&gt;MIT ライセンスのフリーソフトウェアです。Qt を GNU LGPL バージョン 3 のもとで使っています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Opponents and stars</source>
        <translation>相手と星</translation>
    </message>
    <message>
        <source>In a review, a question mark shows a mistake. A clock means that you could have won sooner.</source>
        <translation>ふり返りの手の列で、はてなマークはまちがい、時計は遠回りの勝ちです。</translation>
    </message>
    <message>
        <source>A dotted mark is a move that nobody has made yet. A tick means a good move.</source>
        <translation>点線のマークは、まだだれも打っていない手です。チェックは、よい手のしるしです。</translation>
    </message>
    <message>
        <source>A pale band shows the line that matters.</source>
        <translation>うすい色のおびは、大事な列のしるしです。</translation>
    </message>
    <message>
        <source>Pick a face at the top of the window to play the computer. Beat an opponent to earn its star. Nobody can beat Robot, so a draw earns its star.</source>
        <translation>ウィンドウの上にある顔をえらぶと、コンピューターと遊べます。その相手にはじめて勝つと、星がもらえます。ロボットにはだれも勝てないので、引き分けで星がもらえます。</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>HowItWorksScreen</name>
    <message>
        <source>How It Works</source>
        <translation>プログラムのしくみ</translation>
    </message>
    <message>
        <source>Show a win on move 9</source>
        <translation>9手目で勝つ例</translation>
    </message>
    <message>
        <source>1. What the program remembers: the list of moves</source>
        <translation>1. プログラムが覚えること：手のリスト</translation>
    </message>
    <message>
        <source>In your own program, a move counter does the same job: round % 2.</source>
        <translation>0 から数えるカウンターを使うプログラムなら、round % 2 で同じことができます。</translation>
    </message>
    <message>
        <source>2. What it does with each move, in this order</source>
        <translation>2. 一手ごとに、この順ですること</translation>
    </message>
    <message>
        <source>3. The eight lines that it checks</source>
        <translation>3. 調べる8つの列</translation>
    </message>
    <message>
        <source>Complete: all three equal, and not empty.</source>
        <translation>そろう＝3つとも同じで、空きでない</translation>
    </message>
    <message>
        <source>The real code</source>
        <translation>本物のコード</translation>
    </message>
    <message>
        <source>O to move</source>
        <translation>Oの番にする</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ぜんぶ消す</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The loop goes on, since one move can complete two.</source>
        <translation>一手で2列そろうこともあるので、ループは続きます。</translation>
    </message>
    <message>
        <source>Play for both X and O, or paste a board of your own. Step goes through the code.</source>
        <translation>X と O の両方を打つか、自分のボードをはり付けてください。「ステップ」でコードをたどれます。</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>ありえないボードです</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>一つもどる</translation>
    </message>
    <message>
        <source>No line is complete. The board has %1 of 9 marks.</source>
        <translation>そろった列はありません。9マスのうち %1マスがうまっています。</translation>
    </message>
    <message>
        <source>The list and the turn stay as they were, and the program waits again.</source>
        <translation>リストも番もそのままで、プログラムはもう一度手を待ちます。</translation>
    </message>
</context>
<context>
    <name>LessonListScreen</name>
    <message>
        <source>Say whose lessons these are</source>
        <translation>だれのレッスンかをえらぶ</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>はじめから…</translation>
    </message>
    <message>
        <source>%1&apos;s lessons</source>
        <translation>%1さんのレッスン</translation>
    </message>
    <message>
        <source>The guest&apos;s lessons</source>
        <translation>ゲストのレッスン</translation>
    </message>
    <message>
        <source>Learn to win</source>
        <translation>かち方を学ぶ</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Start the Course Again</source>
        <translation>レッスンをはじめから</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>つぎ: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>はじめる</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>かわる…</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>名前…</translation>
    </message>
    <message numerus="yes">
        <source>%n to redo</source>
        <translation>
            <numerusform>あと %n もん</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>とちゅう</translation>
    </message>
    <message>
        <source>New</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>もう まけない</translation>
    </message>
    <message>
        <source>There are no mistakes of yours to fix.</source>
        <translation>直す まちがいは ないよ。</translation>
    </message>
    <message>
        <source>You passed them all!</source>
        <translation>ぜんぶクリア！</translation>
    </message>
    <message>
        <source>Learn five rules!</source>
        <translation>さくせんは五つ！</translation>
    </message>
    <message>
        <source>Then nobody can beat you.</source>
        <translation>おぼえたら、だれにも まけないよ。</translation>
    </message>
</context>
<context>
    <name>LessonScreen</name>
    <message>
        <source>Press Enter to continue.</source>
        <translation>Enter をおすと、つぎにすすみます。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n to go</source>
        <translation>
            <numerusform>%1: あと %n もん</numerusform>
        </translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>おしい</translation>
    </message>
    <message>
        <source>Press Enter to try again.</source>
        <translation>Enter をおすと、やり直せます。</translation>
    </message>
    <message>
        <source>You are %1. Type the number of a ticked cell: %2.</source>
        <translation>あなたは%1です。チェックのついたマスの数字をおしましょう: %2。</translation>
    </message>
    <message>
        <source>Lesson passed!</source>
        <translation>レッスンクリア！</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>いい手だね！</translation>
    </message>
    <message>
        <source>You can try this one again later.</source>
        <translation>これは、あとで また できるよ。</translation>
    </message>
    <message>
        <source>Now try it on your own.</source>
        <translation>つぎは、自分で やってみよう。</translation>
    </message>
    <message>
        <source>Now win!</source>
        <translation>さあ、かとう！</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Play a dotted mark.</source>
        <translation>点線のマスに おこう。</translation>
    </message>
    <message>
        <source>You did not lose!</source>
        <translation>まけなかったね！</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>つづけよう！</translation>
    </message>
    <message>
        <source>Good so far!</source>
        <translation>いいちょうし！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1とあそぶ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>Win</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>You are %1. Find the win.</source>
        <translation>あなたは%1です。かてるマスはどこでしょう？</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>止める</translation>
    </message>
    <message>
        <source>You are %1. Find the block.</source>
        <translation>あなたは%1です。止めるマスはどこでしょう？</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>まん中</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>へんのマス</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>さいごのテスト</translation>
    </message>
    <message>
        <source>Make a fork</source>
        <translation>ダブルリーチ</translation>
    </message>
    <message>
        <source>You are %1. Make a fork, two ways to win at once, and then win.</source>
        <translation>あなたは%1です。かち方が二つある「ダブルリーチ」を作って、かちましょう。</translation>
    </message>
    <message>
        <source>A fork is two ways to win at once.</source>
        <translation>かち方が二つあるのが、ダブルリーチだよ。</translation>
    </message>
    <message>
        <source>Stop a fork</source>
        <translation>ダブルをふせぐ</translation>
    </message>
    <message>
        <source>You are %1. Don&apos;t let the computer make a fork, two ways to win at once.</source>
        <translation>あなたは%1です。かち方が二つある「ダブルリーチ」を、コンピューターに作らせないようにしましょう。</translation>
    </message>
    <message>
        <source>Look for the cell where they could make a fork.</source>
        <translation>あいてがダブルリーチを作れるマスを さがそう。</translation>
    </message>
    <message>
        <source>Win in three</source>
        <translation>三手でかつ</translation>
    </message>
    <message>
        <source>You are %1. Win in three moves, whatever the computer does.</source>
        <translation>あなたは%1です。コンピューターがどこにおいても、三手でかちましょう。</translation>
    </message>
    <message>
        <source>First make them block, then make a fork, and then win.</source>
        <translation>まず あいてに とめさせて、ダブルリーチを作って、かとう。</translation>
    </message>
    <message>
        <source>You are %1. Get through the whole game without losing.</source>
        <translation>あなたは%1です。さいごまで まけないようにしましょう。</translation>
    </message>
    <message>
        <source>You are %1. This is a trap: some moves here lose. Play one that does not.</source>
        <translation>あなたは%1です。これは「わな」で、おくと まけるマスがあります。まけないマスにおきましょう。</translation>
    </message>
    <message>
        <source>You are %1. You went wrong here in one of your games. Find a better move.</source>
        <translation>あなたは%1です。前のゲームで まちがえたところです。もっといい手を見つけましょう。</translation>
    </message>
    <message>
        <source>At every move, start from rule 1, and follow the first rule that fits. If none fits, take any empty cell. A line is a row, a column or a diagonal.</source>
        <translation>毎回、作戦 1 から順に見て、最初に当てはまる作戦のとおりに打ちます。どれも当てはまらなければ、空いているどのマスでもかまいません。列とは、たて・横・ななめのことです。</translation>
    </message>
    <message>
        <source>If you have two marks in one line and its third cell is empty, take it and win.</source>
        <translation>自分のマークが二つある列の残りのマスが空いていたら、そこに打って勝ちます。</translation>
    </message>
    <message>
        <source>If they have two marks in one line and its third cell is empty, take it to block.</source>
        <translation>相手のマークが二つある列の残りのマスが空いていたら、そこに打って止めます。</translation>
    </message>
    <message>
        <source>If the centre is empty, take it.</source>
        <translation>まん中が空いていたら、そこに打ちます。</translation>
    </message>
    <message>
        <source>If you have the centre and they have two diagonally opposite corners, take a side: the middle cell of an edge.</source>
        <translation>まん中が自分で、ななめに向かい合う二つの角が相手なら、辺 (角と角の間のマス) に打ちます。</translation>
    </message>
    <message>
        <source>Take an empty corner that touches one of their marks; if none does, take any empty corner.</source>
        <translation>相手のマークのすぐとなりの空いた角に打ち、それがないときだけ、ほかの空いた角に打ちます。</translation>
    </message>
    <message>
        <source>You are %1. Use the five rules.</source>
        <translation>あなたは%1です。五つのさくせんを つかいましょう。</translation>
    </message>
    <message>
        <source>Use the rule!</source>
        <translation>さくせんを つかおう！</translation>
    </message>
    <message>
        <source>Can you win?</source>
        <translation>かてるかな？</translation>
    </message>
    <message>
        <source>Can you block?</source>
        <translation>止められるかな？</translation>
    </message>
    <message>
        <source>Can you make a fork?</source>
        <translation>ダブルリーチできる？</translation>
    </message>
    <message>
        <source>Get two ways to win.</source>
        <translation>かち方を二つ作ろう。</translation>
    </message>
    <message>
        <source>Can you stop a fork?</source>
        <translation>ダブルリーチをふせげる？</translation>
    </message>
    <message>
        <source>Don&apos;t let them get two ways to win.</source>
        <translation>あいてに、かち方を二つ作らせないでね。</translation>
    </message>
    <message>
        <source>Win in three moves!</source>
        <translation>三手で かとう！</translation>
    </message>
    <message>
        <source>Start well</source>
        <translation>はじめ方</translation>
    </message>
    <message>
        <source>Don&apos;t lose this game!</source>
        <translation>まけないようにね！</translation>
    </message>
    <message>
        <source>45 traps</source>
        <translation>45のわな</translation>
    </message>
    <message>
        <source>Watch out, a trap!</source>
        <translation>わなに気をつけて！</translation>
    </message>
    <message>
        <source>Find a safe move.</source>
        <translation>あんぜんな手を さがそう。</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>まちがい直し</translation>
    </message>
    <message>
        <source>Find a better move!</source>
        <translation>もっといい手は？</translation>
    </message>
    <message>
        <source>This is from one of your games.</source>
        <translation>前にやったゲームの もんだいだよ。</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>作戦 %1：%2</translation>
    </message>
    <message>
        <source>Two in a line? Win!</source>
        <translation>二つあったら、かとう！</translation>
    </message>
    <message>
        <source>Play the dotted mark.</source>
        <translation>点線のマスに おこう。</translation>
    </message>
    <message>
        <source>They have two? Block!</source>
        <translation>あいてが二つ？止めよう！</translation>
    </message>
    <message>
        <source>Take the centre!</source>
        <translation>まん中をとろう！</translation>
    </message>
    <message>
        <source>But win or block first.</source>
        <translation>でも、かつのと止めるのが先だよ。</translation>
    </message>
    <message>
        <source>Take a side!</source>
        <translation>へんのマスをとろう！</translation>
    </message>
    <message>
        <source>If you are between their corners.</source>
        <translation>あいての角と角に はさまれたときだよ。</translation>
    </message>
    <message>
        <source>Take a corner!</source>
        <translation>角をとろう！</translation>
    </message>
    <message>
        <source>Next to them, if you can.</source>
        <translation>できれば、あいてのとなりにね。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>三目ならべ</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>相手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>画面(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Ask the coach for a move, and why; again for the next step</source>
        <translation>コーチに、よい手とそのわけを聞く (もう一度おすとつづき)</translation>
    </message>
    <message>
        <source>&amp;Review the Game</source>
        <translation>ゲームをふり返る(&amp;R)</translation>
    </message>
    <message>
        <source>Review a finished game</source>
        <translation>終わったゲームをふり返る</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>レッスンを受ける</translation>
    </message>
    <message>
        <source>&amp;Final Test</source>
        <translation>さいごのテスト(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Take Turns to Start</source>
        <translation>かわりばんこに始める(&amp;T)</translation>
    </message>
    <message>
        <source>Name for &amp;X…</source>
        <translation>X の名前(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Name for O…</source>
        <translation>O の名前(&amp;N)…</translation>
    </message>
    <message>
        <source>Copy &amp;Board</source>
        <translation>ボードをコピー(&amp;B)</translation>
    </message>
    <message>
        <source>Copy the board, as a picture and as text</source>
        <translation>ボードを絵と文字でコピーする</translation>
    </message>
    <message>
        <source>&amp;Paste a Board or Game</source>
        <translation>ボードや手順をはり付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste a board or a list of moves</source>
        <translation>ボードや手順をはり付ける</translation>
    </message>
    <message>
        <source>&amp;Past Games</source>
        <translation>これまでのゲーム(&amp;P)</translation>
    </message>
    <message>
        <source>Choose a past game to review</source>
        <translation>ふり返るゲームを選ぶ</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>ためし打ち(&amp;E)</translation>
    </message>
    <message>
        <source>Try out moves from this board</source>
        <translation>今の場面からためしに打つ</translation>
    </message>
    <message>
        <source>&amp;Back to Game</source>
        <translation>ゲームにもどる(&amp;B)</translation>
    </message>
    <message>
        <source>Go back to the game</source>
        <translation>ゲームにもどる</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>もどす(&amp;U)</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>一手もどす</translation>
    </message>
    <message>
        <source>R&amp;edo</source>
        <translation>やり直す(&amp;E)</translation>
    </message>
    <message>
        <source>Put back what Undo took</source>
        <translation>もどした手をやり直す</translation>
    </message>
    <message>
        <source>&amp;One Step Back</source>
        <translation>前の画面にもどる(&amp;O)</translation>
    </message>
    <message>
        <source>Go back to where you just were</source>
        <translation>さっきの画面にもどる</translation>
    </message>
    <message>
        <source>Reset S&amp;core…</source>
        <translation>スコアを消す(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>新しいゲーム(&amp;R)</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>新しいゲームを始める</translation>
    </message>
    <message>
        <source>&amp;Speak the Board</source>
        <translation>ボードを読み上げる(&amp;S)</translation>
    </message>
    <message>
        <source>Put the board and the score into words</source>
        <translation>ボードとスコアを言葉で伝える</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終わる(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>画面いっぱいに広げる</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Tic-Tac-Toe</source>
        <translation>三目ならべについて(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Your unfinished game is back.</source>
        <translation>とちゅうのゲームにもどりました。</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>プレイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>See, choose and rename the players</source>
        <translation>プレイヤーを見る、選ぶ、名前を直す</translation>
    </message>
    <message>
        <source>To play, type a cell&apos;s number, from 1 to 9, or use the arrow keys and Enter. %1 reads the board, %2 opens the lessons, and %3 is help.</source>
        <translation>1 から 9 のマスの番号を入力するか、矢印キーと Enter で打ちます。%1 でボードの読み上げ、%2 でレッスン、%3 でヘルプです。</translation>
    </message>
    <message>
        <source>How It &amp;Works</source>
        <translation>プログラムのしくみ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>マーク(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Names and Score</source>
        <translation>名前とスコア(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>ボード(&amp;B)</translation>
    </message>
    <message>
        <source>To play the computer, Tab to the row of opponents.</source>
        <translation>コンピューターと対戦するには、Tab キーで相手を選ぶところまで進みます。</translation>
    </message>
</context>
<context>
    <name>MedalScreen</name>
    <message>
        <source>Medal</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Medal for %1</source>
        <translation>%1さんのメダル</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>絵 (*.png)</translation>
    </message>
    <message>
        <source>You passed the final test!</source>
        <translation>さいごのテストをクリア！</translation>
    </message>
    <message>
        <source>Use the first rule you can</source>
        <translation>上から見て、つかえる さくせんをつかおう</translation>
    </message>
    <message>
        <source>Play Robot</source>
        <translation>ロボットとあそぶ</translation>
    </message>
    <message>
        <source>Copy My Medal</source>
        <translation>メダルをコピー</translation>
    </message>
    <message>
        <source>Save My Medal to Print…</source>
        <translation>いんさつ用にセーブ…</translation>
    </message>
    <message>
        <source>Take the Test Again</source>
        <translation>もう一回テスト</translation>
    </message>
    <message>
        <source>You can&apos;t be beaten!</source>
        <translation>もう まけないね！</translation>
    </message>
    <message>
        <source>%1 can&apos;t be beaten!</source>
        <translation>%1さんは もう まけない！</translation>
    </message>
    <message>
        <source>Play like that, and you will never lose.</source>
        <translation>そのやり方なら、ずっと まけないよ。</translation>
    </message>
    <message>
        <source>Save My Medal</source>
        <translation>メダルをセーブ</translation>
    </message>
    <message>
        <source>Your medal is ready to print: %1</source>
        <translation>メダルをいんさつできます：%1</translation>
    </message>
    <message>
        <source>Your medal cannot be saved as %1: %2</source>
        <translation>メダルを %1 にセーブできません：%2</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>やったね！</translation>
    </message>
    <message>
        <source>Click a rule to read it.</source>
        <translation>さくせんをクリックすると、読めるよ。</translation>
    </message>
</context>
<context>
    <name>NameEdit</name>
    <message>
        <source>Names used before</source>
        <translation>前に使った名前</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>すべてのプレイヤー…</translation>
    </message>
    <message>
        <source>New player: %1</source>
        <translation>新しいプレイヤー：%1</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>「%1」を「%2」に直す</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>はりつけ</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>New game.</source>
        <translation>新しいゲームです。</translation>
    </message>
    <message>
        <source>Move taken back.</source>
        <translation>一手もどしました。</translation>
    </message>
    <message>
        <source>Last move: %1</source>
        <translation>最後の手: %1</translation>
    </message>
    <message>
        <source>%1 took %2, %3.</source>
        <extracomment>Who acts, a cell&apos;s number and its place: &quot;X took 5, centre.&quot;</extracomment>
        <translation>%1が%2番、%3に打ちました。</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>The text is longer than %1 KiB.</source>
        <translation>文字が %1 KiB をこえています。</translation>
    </message>
    <message>
        <source>The clipboard gave no text.</source>
        <translation>クリップボードから文字を受け取れませんでした。</translation>
    </message>
    <message>
        <source>A pair of numbers may be a row and a column, or two moves.</source>
        <translation>二つの数が、行と列なのか、二つの手なのか、わかりません。</translation>
    </message>
    <message>
        <source>These numbers may count the cells from 0 or from 1. If it is from 1, leave out the brackets.</source>
        <translation>マスを 0 から数えるのか、1 から数えるのか、わかりません。1 からなら、かっこを外してください。</translation>
    </message>
    <message>
        <source>These numbers may all be cells, or some may count the moves.</source>
        <translation>全部がマスの番号か、手の順番もまざっているのか、わかりません。</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>%1番のマスはありません。</translation>
    </message>
    <message>
        <source>Cell %1 is played after the game is over.</source>
        <translation>ゲームが終わった後で、%1番に打っています。</translation>
    </message>
    <message>
        <source>Cell %1 is played twice.</source>
        <translation>%1番に二回打っています。</translation>
    </message>
    <message>
        <source>There is no board in it, and no list of moves.</source>
        <translation>ボードも手順も見つかりません。</translation>
    </message>
    <message>
        <source>There were several boards. This is the last.</source>
        <translation>ボードがいくつかあったので、最後のものを開きました。</translation>
    </message>
    <message>
        <source>The moves do not lead to the board that comes with them.</source>
        <translation>手順とボードが合いません。</translation>
    </message>
    <message>
        <source>“%1” is not part of a board or of a list of moves.</source>
        <translation>「%1」は、ボードや手順には使いません。</translation>
    </message>
    <message>
        <source>A board has nine cells, not %1.</source>
        <translation>ボードは九マスのはずですが、%1 マスです。</translation>
    </message>
    <message>
        <source>A board has three rows, not %1.</source>
        <translation>ボードは三行のはずですが、%1 行です。</translation>
    </message>
    <message>
        <source>A zero here may be an O or an empty cell.</source>
        <translation>ゼロが O なのか、空いているマスなのか、わかりません。</translation>
    </message>
    <message>
        <source>The digit %1 is not in its own cell.</source>
        <translation>数字の %1 が、ちがうマスにあります。</translation>
    </message>
    <message>
        <source>These numbers do not say which is X, O or an empty cell.</source>
        <translation>どの数字が X、O、空いているマスなのか、わかりません。</translation>
    </message>
    <message>
        <source>These look like rows and columns. Give each move as one number, from 1 to 9.</source>
        <translation>行と列の番号のようです。1手ごとに1から9の数字を1つ書いてください。</translation>
    </message>
    <message>
        <source>Spaces do not show for sure which cells are empty. Use a dot for each.</source>
        <translation>スペースでは、どのマスが空きかたしかめられません。空きマスにはピリオドを使ってください。</translation>
    </message>
    <message>
        <source>Not every row shows three cells. Use a dot for each empty cell.</source>
        <translation>3マスになっていない行があります。空きマスにはピリオドを使ってください。</translation>
    </message>
    <message>
        <source>It could be either player&apos;s turn, so I chose X.</source>
        <translation>どちらの番とも読めるので、Xの番とします。</translation>
    </message>
    <message>
        <source>A row shows more than three cells. Leave out any legend beside the board.</source>
        <translation>マスが4つ以上ある行があります。ボードの横に説明があれば、外してください。</translation>
    </message>
</context>
<context>
    <name>OpponentButton</name>
    <message>
        <source>You have its star.</source>
        <translation>星をもらっています。</translation>
    </message>
    <message>
        <source>No star yet.</source>
        <translation>星はまだです。</translation>
    </message>
    <message>
        <source>Play with a friend.</source>
        <translation>友だちとあそびます。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Tic-Tac-Toe</source>
        <comment>name</comment>
        <translation>三目ならべ</translation>
    </message>
    <message>
        <source>Get three in a row, and learn never to lose</source>
        <comment>summary</comment>
        <translation>三つならべて、負けないコツを学ぼう</translation>
    </message>
    <message>
        <source>noughts;crosses;tictactoe;</source>
        <comment>keywords</comment>
        <translation>まるばつ;マルバツ;三目並べ;さんもくならべ;tictactoe;</translation>
    </message>
    <message>
        <source>Run tictactoe to play. It needs glibc 2.35 or later, and X11 or Wayland. Run add-to-menu.sh to put it in the applications menu, where Wayland also finds its icon.</source>
        <comment>readme</comment>
        <translation>tictactoe を実行すると遊べます。glibc 2.35 以上と、X11 か Wayland が必要です。add-to-menu.sh を実行するとアプリのメニューに入り、Wayland でもアイコンが出ます。</translation>
    </message>
    <message>
        <source>Icon on the desktop</source>
        <comment>desktop-icon</comment>
        <translation>デスクトップのアイコン</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe is running. Close it, then choose Retry.</source>
        <comment>close-game</comment>
        <translation>三目ならべが動いています。ゲームを終わらせてから、もう一度ためしてください。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>nsis-language</comment>
        <translation>Japanese</translation>
    </message>
    <message>
        <source>Play with a friend, or earn a star from each of five computer opponents. A coach gives hints and reviews your games, and a short course teaches you never to lose. The game works by mouse, keyboard and screen reader.</source>
        <comment>description</comment>
        <translation>友だちと遊んだり、五人のコンピューターにいどんで星を集めたりできます。コーチがヒントを出し、ゲームをふり返ります。短いレッスンで、負けない方法を学べます。マウス、キーボード、スクリーンリーダーで使えます。</translation>
    </message>
</context>
<context>
    <name>PastGamesModel</name>
    <message>
        <source>%1 against %2</source>
        <extracomment>Who played X, and who played O.</extracomment>
        <translation>%1 対 %2</translation>
    </message>
</context>
<context>
    <name>PastGamesScreen</name>
    <message>
        <source>Past games</source>
        <translation>これまでのゲーム</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Clear list…</source>
        <translation>空にする…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふり返る</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>リストを空にする</translation>
    </message>
    <message>
        <source>Take every game off this list? You cannot get them back here. They stay in the saved file, and still count for scores and stars.</source>
        <translation>すべてのゲームをこのリストから外しますか？リストにはもどせません。セーブデータには残り、スコアと星にも数えられます。</translation>
    </message>
    <message>
        <source>Past games: %1</source>
        <translation>これまでのゲーム: %1</translation>
    </message>
    <message>
        <source>Undo brings back the game that you deleted. The score stays.</source>
        <translation>「もどす」で、消したゲームをもどせます。スコアは変わりません。</translation>
    </message>
    <message>
        <source>Finish a game, and it will be here.</source>
        <translation>ゲームを最後まで打つと、ここに残ります。</translation>
    </message>
    <message>
        <source>Choose a game to review. The last %1 are listed.</source>
        <translation>ふり返るゲームを選んでください。最近の %1 回分がならびます。</translation>
    </message>
</context>
<context>
    <name>PersonText</name>
    <message>
        <source>Second guest</source>
        <translation>2 人目のゲスト</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Rules learnt: %1 of %2</source>
        <translation>おぼえた作戦: %2こ中%1こ</translation>
    </message>
    <message>
        <source>Has the medal</source>
        <translation>メダルあり</translation>
    </message>
    <message>
        <source>Games played: %1</source>
        <translation>ゲーム: %1 回</translation>
    </message>
    <message>
        <source>Stars: %1 of %2</source>
        <translation>星：%2こ中%1こ</translation>
    </message>
    <message>
        <source>Start the course over for %1? Their lessons and medal will go. Their games and stars stay.</source>
        <translation>%1さんのレッスンを、はじめからやり直しますか？レッスンの記録とメダルは消えます。ゲームの記録と星は残ります。</translation>
    </message>
    <message>
        <source>Someone has played as a guest before. Was that you, %1? If so, this becomes yours:</source>
        <translation>前にゲストとして遊んだ人がいます。%1さんですか？そうなら、次の記録があなたのものになります。</translation>
    </message>
    <message>
        <source>Other lessons passed: %1 of %2</source>
        <translation>ほかにクリアしたレッスン: %2こ中%1こ</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Opponent</source>
        <translation>あいて</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ふり返る</translation>
    </message>
    <message>
        <source>All five stars!</source>
        <translation>星が五つそろった！</translation>
    </message>
    <message>
        <source>Undo brings back your unfinished game.</source>
        <translation>「もどす」で、とちゅうのゲームにもどれます。</translation>
    </message>
    <message>
        <source>%1 is X this time, and starts. You swap X and O each game.</source>
        <translation>今回は%1が X で、先です。X と O は、一回ごとに入れかわります。</translation>
    </message>
    <message>
        <source>%1 is X, and starts.</source>
        <translation>%1が X で、先です。</translation>
    </message>
    <message>
        <source>You won %1&apos;s star!</source>
        <translation>%1の星をもらったよ！</translation>
    </message>
    <message>
        <source>You keep winning! Try someone harder.</source>
        <translation>かちつづけているね！もっと強いあいてと やってみよう。</translation>
    </message>
    <message>
        <source>So many draws! Learn a trick to win.</source>
        <translation>引き分けが多いね！かつコツを おぼえよう。</translation>
    </message>
    <message>
        <source>Good try! A short lesson can help.</source>
        <translation>がんばったね！みじかいレッスンを やってみよう。</translation>
    </message>
    <message>
        <source>Just you?</source>
        <translation>ひとりかな？</translation>
    </message>
    <message>
        <source>Click me to play!</source>
        <translation>ぼくをクリックして あそぼう！</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1とあそぶ</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一回</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Plays %1. Press to say who that is.</source>
        <translation>%1 で打ちます。おすと、打つ人をえらべます。</translation>
    </message>
    <message>
        <source>Click to say who is playing</source>
        <translation>クリックして、あそぶ人をえらぶ</translation>
    </message>
</context>
<context>
    <name>PlayerPrompts</name>
    <message>
        <source>Was That You?</source>
        <translation>あなたですか？</translation>
    </message>
    <message>
        <source>Reset the score for “%1”? It cannot be brought back. Your stars stay.</source>
        <translation>「%1」のスコアを消しますか？元にはもどせません。星はのこります。</translation>
    </message>
    <message>
        <source>Reset Score</source>
        <translation>スコアを消す</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the left.</source>
        <translation>席を入れかえました。%1さんは左です。</translation>
    </message>
    <message>
        <source>You swapped seats: %1 is now on the right.</source>
        <translation>席を入れかえました。%1さんは右です。</translation>
    </message>
    <message>
        <source>The player has changed, so the lesson has closed.</source>
        <translation>プレイヤーがかわったので、レッスンをとじました。</translation>
    </message>
    <message>
        <source>You have started over, so the lesson has closed.</source>
        <translation>最初からやり直したので、レッスンをとじました。</translation>
    </message>
    <message>
        <source>Change the name %1 to %2? The stars and lessons stay with this player.</source>
        <translation>名前を「%1」から「%2」に直しますか？星とレッスンの記録は、そのまま残ります。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を直す</translation>
    </message>
    <message>
        <source>The players have just changed. Please try again.</source>
        <translation>たった今、プレイヤーがかわりました。もう一度ためしてください。</translation>
    </message>
</context>
<context>
    <name>PlayerReports</name>
    <message>
        <source>Added: %1.</source>
        <translation>追加しました：%1。</translation>
    </message>
    <message>
        <source>Players added: %1.</source>
        <translation>%1人を追加しました。</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>すでにいる人：%1。</translation>
    </message>
    <message>
        <source>Not added: %1.</source>
        <translation>追加できなかった名前：%1。</translation>
    </message>
    <message>
        <source>Nothing was added. %1</source>
        <translation>何も追加しませんでした。%1</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup.</source>
        <translation>このファイルは三目ならべのバックアップではありません。</translation>
    </message>
    <message>
        <source>That file isn&apos;t a Tic-Tac-Toe backup, or it is damaged. %1</source>
        <translation>このファイルは三目ならべのバックアップではないか、こわれています。%1</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加しませんでした。</translation>
    </message>
    <message>
        <source>Added from the backup. Players: %1. Games: %2. Lessons passed: %3. Medals: %4.</source>
        <translation>バックアップから追加しました。プレイヤー：%1人。ゲーム：%2回。クリアしたレッスン：%3こ。メダル：%4こ。</translation>
    </message>
    <message>
        <source>Everything in that backup was here already.</source>
        <translation>そのバックアップの中身は、もう全部ここにあります。</translation>
    </message>
    <message>
        <source>The backup is damaged, so a part of it may be missing. %1</source>
        <translation>バックアップがこわれているので、足りないところがあるかもしれません。%1</translation>
    </message>
    <message>
        <source>Remove %1? Their name, scores, stars, lessons and medal will go.</source>
        <translation>%1さんをリストから消しますか？名前、スコア、星、レッスンの記録、メダルが消えます。</translation>
    </message>
    <message>
        <source>Remove these %1 players? Their names, scores, stars, lessons and medals will go.</source>
        <translation>この%1人をリストから消しますか？名前、スコア、星、レッスンの記録、メダルが消えます。</translation>
    </message>
    <message>
        <source>These old copies of the saved file may hold the name too. They will be deleted, and Undo cannot bring them back: %1</source>
        <translation>セーブデータの古いコピーにも、この名前があるかもしれません。次のコピーも消えて、「もどす」でももどせません：%1</translation>
    </message>
    <message>
        <source>Since this backup was made, these players have been removed or have started over: %1. Bring back what they had?</source>
        <translation>このバックアップを作った後で、消されたり、はじめからやり直したりした人がいます：%1。前の記録をもどしますか？</translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>名前は %1 文字までです。</translation>
    </message>
    <message>
        <source>The game remembers at most %1 players. To make room, remove some from the list of players.</source>
        <translation>覚えられるプレイヤーは %1 人までです。プレイヤーのリストから消すと、空きができます。</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a mark acts</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1</source>
        <comment>a named person acts</comment>
        <translation>%1さん</translation>
    </message>
    <message>
        <source>The computer</source>
        <comment>acts</comment>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>You</source>
        <comment>acts</comment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>the computer</source>
        <comment>acts</comment>
        <translation>コンピューター</translation>
    </message>
    <message>
        <source>you</source>
        <comment>acts</comment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <translation>%1さんの番です (%2)</translation>
    </message>
    <message>
        <source>Your turn (%1)</source>
        <translation>あなたの番です (%1)</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1さんのかち！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたのかち！</translation>
    </message>
    <message>
        <source>%4 wins %1 · %5 wins %2
Draws %3</source>
        <translation>%4 %1勝 · %5 %2勝
引き分け %3</translation>
    </message>
    <message>
        <source>Wins %1 · Losses %2
Draws %3</source>
        <translation>勝ち %1 · 負け %2
引き分け %3</translation>
    </message>
    <message>
        <source>X wins %1 · O wins %2
Draws %3</source>
        <translation>X %1勝 · O %2勝
引き分け %3</translation>
    </message>
    <message>
        <source>You win!</source>
        <comment>in a message</comment>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>Three in a row: %1.</source>
        <translation>%1に三つならびました。</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <comment>in a message</comment>
        <translation>引き分けです！</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <translation>%1さん (%2) の番です。</translation>
    </message>
    <message>
        <source>Player %1&apos;s turn.</source>
        <translation>プレイヤー%1の番です。</translation>
    </message>
    <message>
        <source>Your turn (%1).</source>
        <translation>あなた (%1) の番です。</translation>
    </message>
    <message>
        <source>X: %1. O: %2.</source>
        <translation>X: %1。O: %2。</translation>
    </message>
    <message>
        <source>Your wins: %1. The computer&apos;s wins: %2. Draws: %3.</source>
        <translation>あなたは %1勝、コンピューターは %2勝、引き分けは %3回です。</translation>
    </message>
    <message>
        <source>Score: %1 for %2, %3 for %4, %5 drawn.</source>
        <extracomment>Each number of wins with its player, and then the draws.</extracomment>
        <translation>スコア: %2 %1勝、%4 %3勝、引き分け %5回。</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>ボードには、まだ何もありません。</translation>
    </message>
    <message>
        <source>Top row: %1. Middle row: %2. Bottom row: %3.</source>
        <translation>上の列: %1。まん中の列: %2。下の列: %3。</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2)</source>
        <comment>the computer</comment>
        <translation>%1の番です (%2)</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1さんの番です</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <comment>the computer</comment>
        <translation>%1の番です</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <comment>the computer</comment>
        <translation>%1のかち！</translation>
    </message>
    <message>
        <source>%1&apos;s turn (%2).</source>
        <comment>the computer</comment>
        <translation>%1 (%2) の番です。</translation>
    </message>
</context>
<context>
    <name>PlayersScreen</name>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>直す…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を直す…</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>はじめから…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>消す…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>人をふやす…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>名前を入力、またはリストをはり付け</translation>
    </message>
    <message>
        <source>Type a name and press Enter, or paste a whole list. Enter once more ends it.</source>
        <translation>名前を入力して Enter をおすか、リストをまとめてはり付けます。もう一度 Enter で終わります。</translation>
    </message>
    <message>
        <source>New name for %1</source>
        <translation>%1さんの新しい名前</translation>
    </message>
    <message>
        <source>There is a player called %2 already. Make them one player? All the games and lessons of %1 will then belong to %2.</source>
        <translation>%2さんは、もうリストにいます。同じ人としてまとめますか？%1さんのゲームとレッスンは、すべて%2さんのものになります。</translation>
    </message>
    <message>
        <source>Join Two Players</source>
        <translation>プレイヤーをまとめる</translation>
    </message>
    <message>
        <source>%1 is now called %2. Undo takes that back.</source>
        <translation>%1さんの名前を「%2」にしました。「もどす」で取り消せます。</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>%1 starts the lessons over. Undo takes that back.</source>
        <translation>%1さんのレッスンをはじめからにしました。「もどす」で取り消せます。</translation>
    </message>
    <message>
        <source>%1 has been removed. Undo takes that back.</source>
        <translation>%1さんをリストから消しました。「もどす」で取り消せます。</translation>
    </message>
    <message>
        <source>This file cannot be deleted, so please delete it: %1</source>
        <translation>このファイルは消せませんでした。自分で消してください：%1</translation>
    </message>
    <message>
        <source>The last change has been taken back.</source>
        <translation>さっきかえたところを、元にもどしました。</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>プレイヤー: %1 人</translation>
    </message>
    <message>
        <source>Copy Progress</source>
        <translation>記録をコピー</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>読みこむ…</translation>
    </message>
    <message>
        <source>That is too much to paste. A list can have %L1 rows, %L2 columns and %L3 letters.</source>
        <translation>多すぎて、はり付けられません。リストは %L1行、%L2列、%L3文字までです。</translation>
    </message>
    <message>
        <source>Everyone&apos;s progress is copied. Paste it into a spreadsheet.</source>
        <translation>みんなの記録をコピーしました。表計算ソフトにはり付けてください。</translation>
    </message>
    <message>
        <source>Remove Players</source>
        <translation>プレイヤーを消す</translation>
    </message>
    <message>
        <source>Something has just changed in another window, so nobody has been removed.</source>
        <translation>たった今、別のウィンドウで記録がかわったので、だれも消しませんでした。</translation>
    </message>
    <message>
        <source>%1 players have been removed. Undo takes that back.</source>
        <translation>%1人をリストから消しました。「もどす」で取り消せます。</translation>
    </message>
    <message>
        <source>I can&apos;t find that name.</source>
        <translation>その名前は ないみたい。</translation>
    </message>
    <message>
        <source>Press Esc to see everyone.</source>
        <translation>Esc をおすと、みんなが出るよ。</translation>
    </message>
    <message>
        <source>Pick a player, or several with Ctrl or Shift. Restore only adds: it takes nothing away.</source>
        <translation>プレイヤーをえらんでください。Ctrl か Shift で何人もえらべます。「読みこむ」は追加するだけで、何も消しません。</translation>
    </message>
    <message>
        <source>Nobody has played yet. Add players, or press Edit to restore a backup.</source>
        <translation>まだだれも遊んでいません。プレイヤーをふやすか、「直す」をおしてバックアップを読みこんでください。</translation>
    </message>
    <message>
        <source>Who plays %1?</source>
        <translation>%1は だれ？</translation>
    </message>
    <message>
        <source>Click your name, or start to type it.</source>
        <translation>自分の名前をクリックするか、キーで入れてね。</translation>
    </message>
    <message>
        <source>Find: %1</source>
        <translation>さがす：%1</translation>
    </message>
</context>
<context>
    <name>ProgressTable</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Rules learnt</source>
        <translation>おぼえた作戦</translation>
    </message>
    <message>
        <source>Other lessons passed</source>
        <translation>ほかにクリアしたレッスン</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Two players</source>
        <translation>二人であそぶ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一回</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Move %1 was the last chance.</source>
        <translation>さいごのチャンスは %1手目だったよ。</translation>
    </message>
    <message>
        <source>Try from move %1</source>
        <translation>%1手目から</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Against Robot</source>
        <translation>ロボットと</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>%1とのゲーム</translation>
    </message>
    <message>
        <source>It is too late here.</source>
        <translation>もう間に合わないよ。</translation>
    </message>
    <message>
        <source>They can always win now.</source>
        <translation>ここからは、あいてが かならず かてるよ。</translation>
    </message>
    <message>
        <source>Try another move!</source>
        <translation>ほかの手を ためそう！</translation>
    </message>
    <message>
        <source>This is just for fun.</source>
        <translation>れんしゅうだよ。楽しもう！</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Turning point</source>
        <translation>分かれ目</translation>
    </message>
    <message>
        <source>Past game</source>
        <translation>前のゲーム</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>れんしゅう</translation>
    </message>
    <message>
        <source>Pasted game</source>
        <translation>はり付けたゲーム</translation>
    </message>
    <message>
        <source>Reviewing move %1 of %2</source>
        <translation>ふり返り: %2手のうち %1手目</translation>
    </message>
    <message>
        <source>You made no mistake in this game.</source>
        <translation>このゲームでは、一回も まちがえなかったよ。</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>つぎの手</translation>
    </message>
    <message>
        <source>Move %1, by %2</source>
        <translation>%1手目、%2</translation>
    </message>
    <message>
        <source>Move %1, by %2: a mistake</source>
        <translation>%1手目、%2: まちがい</translation>
    </message>
    <message>
        <source>Move %1, by %2: a slower win</source>
        <translation>%1手目、%2: 遠回りの勝ち</translation>
    </message>
    <message>
        <source>Nobody made a mistake in this game.</source>
        <translation>このゲームでは、だれも まちがえなかったよ。</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>じょうずだね！</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>ここからやる</translation>
    </message>
</context>
<context>
    <name>ScoreLabel</name>
    <message>
        <source>Draws: %1</source>
        <translation>引き分け：%1</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Swap X and O</source>
        <translation>X と O を入れかえる</translation>
    </message>
    <message>
        <source>Name for %1</source>
        <translation>%1 の名前</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>More</source>
        <translation>そのほか</translation>
    </message>
</context>
<context>
    <name>SetUpScreen</name>
    <message>
        <source>Empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ぜんぶ消す</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>ボード作り</translation>
    </message>
    <message>
        <source>No game can look like this</source>
        <translation>ありえないボードです</translation>
    </message>
    <message>
        <source>Undo brings back the board that you were setting up.</source>
        <translation>「もどす」で、作りかけのボードにもどれます。</translation>
    </message>
    <message>
        <source>Click a cell to place the mark chosen above, or type X, O or Delete.</source>
        <translation>マスをクリックすると、上でえらんだマークを置けます。X、O、Delete キーも使えます。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>A preference was not understood. %1 The file is %2</source>
        <translation>読めないせっていがありました。%1ファイル: %2</translation>
    </message>
    <message>
        <source>Your preferences cannot be saved. %1</source>
        <translation>せっていをセーブできません。%1</translation>
    </message>
    <message>
        <source>Cell &amp;Numbers</source>
        <translation>マスの番号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Keypad Order (7 at Top Left)</source>
        <translation>テンキーのならび (左上が 7)(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Where Each Move Leads</source>
        <translation>打つとどうなるか(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>アニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>音(&amp;S)</translation>
    </message>
    <message>
        <source>Talking &amp;Opponents</source>
        <translation>相手のおしゃべり(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Slides</name>
    <message>
        <source>What if you take a corner?</source>
        <translation>角をとったら？</translation>
    </message>
    <message>
        <source>You are O. A corner is often good, but not here. Say you play %1.</source>
        <translation>あなたは O です。角はたいていよい手ですが、ここではちがいます。%1番においてみましょう。</translation>
    </message>
    <message>
        <source>They get two ways to win!</source>
        <translation>あいてに かち方が二つ！</translation>
    </message>
    <message>
        <source>They block at %1, and then have two ways to win. You can stop only one.</source>
        <translation>あいてが%1番で止めると、あいての かち方が二つできます。止められるのは一つだけです。</translation>
    </message>
    <message>
        <source>This trick can beat Owl!</source>
        <translation>ふくろうに かてるわざ！</translation>
    </message>
    <message>
        <source>Go first, and take the centre.</source>
        <translation>先にスタート！まん中をとろう。</translation>
    </message>
    <message>
        <source>This trick can beat Owl. You are X. First take the centre, %1.</source>
        <translation>このわざなら、ふくろうに かてることがあります。あなたは X です。まず、まん中の%1番をとります。</translation>
    </message>
    <message>
        <source>They take a corner.</source>
        <translation>あいてが角をとるよ。</translation>
    </message>
    <message>
        <source>You take the corner across from it.</source>
        <translation>そのむかいの角をとろう。</translation>
    </message>
    <message>
        <source>They take a corner, %1. Take the corner across from it, %2. Then look for a fork.</source>
        <translation>あいてが%1番の角をとります。そのむかいの角、%2番をとりましょう。それから、ダブルリーチをさがします。</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The saved file was damaged. %1 Everything readable has been kept, and the original is set aside as %2</source>
        <translation>セーブデータがこわれていました。%1読めた部分は残してあります。元のファイル: %2</translation>
    </message>
    <message>
        <source>The saved file is damaged. %1 It has been left as it is.</source>
        <translation>セーブデータがこわれています。%1ファイルは、そのままにしてあります。</translation>
    </message>
    <message>
        <source>You can play on, but the game cannot save. %1</source>
        <translation>続けて遊べますが、セーブできません。%1</translation>
    </message>
    <message>
        <source>The saved file was damaged. %1 Nothing in it could be read. It is set aside as %2</source>
        <translation>セーブデータがこわれていました。%1中身は何も読めませんでした。元のファイルはここにあります：%2</translation>
    </message>
    <message>
        <source>A sync program left a copy beside the saved file. What it held has been added: %1</source>
        <translation>同期ソフトがセーブデータのとなりにコピーを残していたので、その中身を追加しました：%1</translation>
    </message>
    <message>
        <source>That copy is from an older version, which kept only totals, so some games may count twice. Where both had a total for the same two players, the larger stands, as a rule.</source>
        <translation>そのコピーは合計だけをセーブしていた古いバージョンのものなので、同じゲームが二重に数えられることがあります。同じ2人の合計が両方にあるときは、ふつうは大きいほうを使います。</translation>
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
        <translation>この手は置けません。</translation>
    </message>
    <message>
        <source>The move is allowed.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>The &amp;&amp; stops here, and asks no more.</source>
        <translation>&amp;&amp; はここで止まり、先は調べません。</translation>
    </message>
    <message>
        <source>There is no winner.</source>
        <translation>勝った人はいません。</translation>
    </message>
    <message>
        <source>This is C++. at(a) is the mark in cell a, and counts as false if the cell is empty. In C, with an array that starts at 0, you would test board[a - 1] != &apos; &apos;.</source>
        <translation>これは C++ です。at(a) はマス a のマークで、空のマスでは false になります。C で 0 から始まる配列を使うなら、board[a - 1] != &apos; &apos; と書きます。</translation>
    </message>
</context>
</TS>
