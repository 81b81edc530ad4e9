<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Start a crease, and slide it</source>
        <translation>折り目を出して動かす</translation>
    </message>
    <message>
        <source>Turn the crease</source>
        <translation>折り目を回す</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>折る側を入れ替える</translation>
    </message>
    <message>
        <source>Make the fold</source>
        <translation>折る</translation>
    </message>
    <message>
        <source>Cancel, or go back</source>
        <translation>取り消す、または戻る</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Keep in My puzzles</source>
        <translation>マイパズルに保存</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Open a code or a file</source>
        <translation>コードやファイルを開く</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>このヘルプ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Mark the cells on the flap’s side of the crease</source>
        <translation>折り返す側のマスに印をつける</translation>
    </message>
    <message>
        <source>Mark the cells on its other side</source>
        <translation>反対側のマスに印をつける</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>逆算する</translation>
    </message>
    <message>
        <source>Help me…</source>
        <translation>助けて…</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>前のパズル</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Fold behind, or in front</source>
        <translation>後ろへ折る/手前へ折る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Speak the target</source>
        <translation>目標を読み上げる</translation>
    </message>
    <message>
        <source>Speak the paper</source>
        <translation>紙を読み上げる</translation>
    </message>
    <message>
        <source>Speak how they differ</source>
        <translation>違いを読み上げる</translation>
    </message>
    <message>
        <source>Explore cell by cell</source>
        <translation>1 マスずつ調べる</translation>
    </message>
    <message>
        <source>Select a pack’s puzzle</source>
        <translation>パックのパズルを選ぶ</translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>前へ移す</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>後ろへ移す</translation>
    </message>
    <message>
        <source>Open a copied code or card</source>
        <translation>コピーしたコードやカードを開く</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is not an Orime backup</source>
        <translation>Orime のバックアップではありません</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Find the folds that turn the grid on the left into the one on the right. The smaller side folds over the larger, and its colours replace those that it covers. Real paper does not do that, so work it out by eye.</source>
        <translation>左のマス目を右の模様にする折り方を見つけましょう。小さい側が大きい側に重なり、その色が下の色と入れ替わります。本物の紙ではそうならないので、頭の中で考えてください。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Puzzles to fold</source>
        <translation>折り紙パズル</translation>
    </message>
    <message>
        <source>Where a shape is in the sheet’s own two colours, they must match too, and a fold may go behind as well as in front.</source>
        <translation>形が紙の二色で描かれているときは色も合わせます。手前にも後ろにも折れます。</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>This one gets too thick for ordinary paper. Use the thinnest that you have.</source>
        <translation>これは普通の紙では厚くなりすぎます。いちばん薄い紙を使ってください。</translation>
    </message>
    <message>
        <source>In a Cut puzzle, find the folds of the dotted sheet after which one straight cut leaves exactly the shape. Par is the fewest folds that can do it.</source>
        <translation>切り紙パズルでは、点線の紙をどう折れば、まっすぐ一度切るだけでその形が残るかを考えます。パーは、それができる最少の手数です。</translation>
    </message>
    <message>
        <source>Cut out the square that has the pattern on it. Fold it along its lines, through every layer, until one straight cut takes away all the white paper and none of the tinted. Then cut, and open it. Par is the fewest folds that can do it.</source>
        <translation>模様のある正方形を切り取ります。線に沿ってすべての層を一緒に折り、まっすぐ一度切るだけで白い部分がすべて落ち、色の部分がすべて残るようにします。それから切って開きます。パーは、それができる最少の手数です。</translation>
    </message>
    <message>
        <source>Find the folds that turn the dotted sheet into the shape, just where it lies. Each goes through every layer. Par is the fewest folds that can do it.</source>
        <translation>点線の紙を、図の位置でその形にする折り方を見つけましょう。毎回すべての層を一緒に折ります。パーは最少の折り数です。</translation>
    </message>
    <message>
        <source>Cut out a sheet, and lay it on the dotted outline with its coloured side up. Fold it along its lines, through every layer, until it covers the shape exactly. Do not slide or turn it. Par is the fewest folds that can do it.</source>
        <translation>紙を切り取り、色の面を上にして点線の輪郭に置きます。線に沿って全部の層を一緒に折り、形にぴったり重ねます。ずらしたり回したりしてはいけません。パーは最少の折り数です。</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Par %1</source>
        <translation>パー %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>既知の最少: %1</translation>
    </message>
    <message>
        <source>A fold is written as the compass direction in which its flap travels, then the number of its crease: x for E and W, y for N and S, x + y for NE and SW, and x − y for SE and NW. Read x along the bottom, and y up the side.</source>
        <translation>折り方は、折る部分が動く方角（N は上、E は右、S は下、W は左）と折り線の番号で書きます。番号は、E と W では x、N と S では y、NE と SW では x + y、SE と NW では x − y です。x は下の目盛り、y は横の目盛りで読みます。</translation>
    </message>
    <message>
        <source>A b at the end sends the flap behind.</source>
        <translation>最後に b が付くと、後ろへ折ります。</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>You have left the lesson’s way. Undo brings the hand back.</source>
        <translation>レッスンの道から外れました。元に戻すと手が再び現れます。</translation>
    </message>
    <message>
        <source>That is not it yet. Undoing is free, and brings the hand back.</source>
        <translation>まだ違います。元に戻しても減点はなく、手が再び現れます。</translation>
    </message>
    <message>
        <source>The ghost now takes in most of the sheet, so little is left to find.</source>
        <translation>影が紙のほとんどを含むようになりました。残りはわずかです。</translation>
    </message>
    <message>
        <source>A hard target is easier to see from its last fold.</source>
        <translation>難しい目標は、最後の一手から考えると見えてきます。</translation>
    </message>
    <message>
        <source>This fold must go behind the paper. Switch to that first.</source>
        <translation>ここは後ろへ折ります。先に切り替えてください。</translation>
    </message>
    <message>
        <source>This fold must go in front. Switch to that first.</source>
        <translation>ここは手前へ折ります。先に切り替えてください。</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>The search ran out of time at fold %1.</source>
        <translation>%1 回目の折りで探索が時間切れになりました。</translation>
    </message>
    <message>
        <source>Fold %1 cost one fold over par.</source>
        <translation>%1 回目の折りで、パーより一回多くなりました。</translation>
    </message>
    <message>
        <source>Fold %1 left no way to win within one fold of par.</source>
        <translation>%1 回目の折りで、パーより一回多く折っても完成できなくなりました。</translation>
    </message>
    <message>
        <source>Fold %1 won at par.</source>
        <translation>%1 回目の折りでパーどおりに完成しました。</translation>
    </message>
    <message>
        <source>Fold %1 kept par in reach.</source>
        <translation>%1 回目の折りのあとも、パーに届きます。</translation>
    </message>
    <message>
        <source>Par had been lost earlier, and fold %1 lost no more.</source>
        <translation>パーはその前に逃していて、%1 回目の折りでそれ以上の損はありません。</translation>
    </message>
    <message>
        <source>The way had been lost before fold %1.</source>
        <translation>%1 回目の折りの前に、すでに道を外れていました。</translation>
    </message>
    <message>
        <source>It leaves too little paper to make the target, and every further fold loses more.</source>
        <translation>目標を作るには紙が足りず、折るたびにさらに減ります。</translation>
    </message>
    <message>
        <source>It had to be the last fold, and it leaves too much paper.</source>
        <translation>これが最後の折りのはずでしたが、紙が余っています。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves too much paper. A fold at most halves it, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>紙が多すぎます。一回で半分までしか減らず、残りは %n 回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The target reaches from one marked line to the other. The paper no longer spans that far, and no fold makes it longer.</source>
        <translation>目標は印の線から線まで届きます。紙はもうその長さがなく、折っても長くなりません。</translation>
    </message>
    <message>
        <source>It makes the outline, but the wrong face shows in the marked part.</source>
        <translation>輪郭は合いますが、印の部分で違う面が見えています。</translation>
    </message>
    <message>
        <source>The outline can still be made in time, but never with the right faces. The marked part is what one such way gets wrong.</source>
        <translation>輪郭はまだ間に合いますが、面はどうしても合いません。印は、そうした折り方の一つで合わない部分です。</translation>
    </message>
    <message>
        <source>It covers what row %1 of the target needs. No row that is left can become it.</source>
        <translation>目標の %1 行目に必要な色を隠しました。残ったどの行からも作れません。</translation>
    </message>
    <message>
        <source>It covers what column %1 of the target needs. No column that is left can become it.</source>
        <translation>目標の %1 列目に必要な色を隠しました。残ったどの列からも作れません。</translation>
    </message>
    <message>
        <source>The marked colours of the target are still in the paper, but can no longer be lined up in time.</source>
        <translation>目標の印の色はまだ紙にありますが、残りの回数では並べられません。</translation>
    </message>
    <message>
        <source>It had to be the last fold, and the marked lines are still apart.</source>
        <translation>これが最後の折りのはずでしたが、印の線がまだ重なっていません。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves %1 lines. A fold at most halves them, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>線が %1 本残ります。一回で半分までしか減らず、残りは %n 回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves no good mirror: no fold from here lays enough of the marked lines on each other.</source>
        <translation>良い対称の軸が残っていません。ここからは、どう折っても印の線が十分に重なりません。</translation>
    </message>
    <message>
        <source>It was not needed: the same folds win with it and without it.</source>
        <translation>不要な折りでした。これがあってもなくても、同じ折り方で完成します。</translation>
    </message>
    <message>
        <source>It came too early. A shortest way makes this very fold, but only after the better one.</source>
        <translation>早すぎました。最短の手順にも同じ折りがありますが、より良い折りのあとです。</translation>
    </message>
    <message>
        <source>It buries paper that is needed. Every shortest way makes the marked part of the target from that flap alone.</source>
        <translation>必要な紙を重ねてしまいました。どの最短手順でも、目標の印の部分はこの折り返しだけで作ります。</translation>
    </message>
    <message>
        <source>The fold after that step is the trouble. %1</source>
        <extracomment>%1 is a reason, such as &quot;It came too early.&quot;</extracomment>
        <translation>その次の折りが問題です。%1</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more fold(s) can win.</source>
        <translation>
            <numerusform>そのあと %n 回で完成できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its flap will become the marked part of the target.</source>
        <translation>この折り返しが、目標の印の部分になります。</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>印の部分: %1</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>%1 This copy is from %2.</source>
        <translation>%1 これは %2 時点のものです。</translation>
    </message>
</context>
<context>
    <name>CutOuts</name>
    <message>
        <source>This is the back of the page before. If it came out on a leaf of its own, leave it, and measure the folds that have no line.</source>
        <translation>これは前のページの裏面です。別の紙に印刷されたときは使わず、線のない折りは測ってください。</translation>
    </message>
    <message>
        <source>Print on both sides at 100%, turning on the long edge, and cut out the black square. Against the light, its two faces should agree.</source>
        <translation>100%、長辺とじで両面印刷し、黒い正方形を切り取ります。光に透かすと、表と裏の模様が重なるはずです。</translation>
    </message>
    <message>
        <source>This is the back of the page before. If it came out on a leaf of its own, leave it, and trace the pattern through against a window.</source>
        <translation>これは前のページの裏面です。別の紙に印刷された場合は使わず、窓に透かして模様を写してください。</translation>
    </message>
    <message>
        <source>Print on both sides at 100%, and cut along the black lines. The sheet is then %1 mm wide, with lines on both faces.</source>
        <translation>100% で両面印刷し、黒い線で切ります。紙は幅 %1 mm で、両面に線が入ります。</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n fold(s), par %1</source>
        <translation>
            <numerusform>%n 回、パー %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>ヒントなし</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>from the archive</source>
        <translation>アーカイブから</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n 日連続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>試行 %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>no fold undone</source>
        <translation>やり直しなし</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>%1.</source>
        <translation>%2年%1 {1.?}</translation>
    </message>
    <message>
        <source>%1 by %L2</source>
        <extracomment>%1 is a corner, such as &quot;top left&quot;, and %2 how far it is cut along each side.</extracomment>
        <translation>%1を %L2</translation>
    </message>
    <message>
        <source>Corners cut off: %1.</source>
        <translation>切れている角: %1。</translation>
    </message>
    <message>
        <source>Notched out: %1.</source>
        <translation>くぼみ: %1。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>不足: %1。</translation>
    </message>
    <message>
        <source>Too much: %1.</source>
        <translation>余分: %1。</translation>
    </message>
    <message>
        <source>Wrong face: %1.</source>
        <translation>面が違う所: %1。</translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>Paper: %1.</source>
        <translation>紙: %1。</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>目標: %1。</translation>
    </message>
    <message>
        <source>Ghost: %1.</source>
        <translation>影: %1。</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up.</source>
        <translation>横 %L1、縦 %L2。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>何もありません。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>桃色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>茶</translation>
    </message>
    <message>
        <source>Only the back shows.</source>
        <translation>裏だけが見えています。</translation>
    </message>
    <message>
        <source>Only the front shows.</source>
        <translation>表だけが見えています。</translation>
    </message>
    <message>
        <source>The front shows in %1.</source>
        <translation>表が見える所: %1。</translation>
    </message>
    <message>
        <source>The back shows in %1.</source>
        <translation>裏が見える所: %1。</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>枠</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ほか %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>a triangle that points to the %1</source>
        <translation>%1を向いた三角形</translation>
    </message>
    <message numerus="yes">
        <source>a shape with %n corner(s)</source>
        <translation>
            <numerusform>角が %n 個の形</numerusform>
        </translation>
    </message>
    <message>
        <source>a square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>a tilted rectangle</source>
        <translation>傾いた長方形</translation>
    </message>
    <message>
        <source>a slanted band</source>
        <translation>斜めの帯</translation>
    </message>
    <message>
        <source>%1, from %L2 to %L3 across and %L4 to %L5 up</source>
        <extracomment>%1 is a shape, such as &quot;a square&quot;. The numbers are the lines that it lies between.</extracomment>
        <translation>%1、横 %L2 から %L3、縦 %L4 から %L5</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>front</source>
        <translation>表</translation>
    </message>
    <message>
        <source>back</source>
        <translation>裏</translation>
    </message>
    <message>
        <source>a quarter at the %1</source>
        <translation>%1の 4 分の 1</translation>
    </message>
    <message>
        <source>two opposite quarters</source>
        <translation>向かい合う 4 分の 1 が 2 つ</translation>
    </message>
    <message>
        <source>half at the %1</source>
        <translation>%1の半分</translation>
    </message>
    <message>
        <source>three quarters towards the %1</source>
        <translation>%1寄りの 4 分の 3</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>A grid %1 wide and %2 high.</source>
        <translation>横 %1、縦 %2 のマス目。</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>%1 行目: %2。</translation>
    </message>
    <message>
        <source>The paper is %1 wide and %2 high, and the target %3 wide and %4 high.</source>
        <translation>紙は幅 %1、高さ %2。目標は幅 %3、高さ %4 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>%n マスが違います。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>%1 行 %2 列: %3。</translation>
    </message>
    <message>
        <source>To lose: %1.</source>
        <translation>切り落とす部分: %1。</translation>
    </message>
    <message>
        <source>Open inside: %1.</source>
        <translation>穴: %1。</translation>
    </message>
    <message>
        <source>Upright: %1.</source>
        <translation>縦: %1。</translation>
    </message>
    <message>
        <source>Falling to the right: %1.</source>
        <translation>右下がり: %1。</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>横: %1。</translation>
    </message>
    <message>
        <source>Rising to the right: %1.</source>
        <translation>右上がり: %1。</translation>
    </message>
    <message>
        <source>The two kinds of paper meet on these lines.</source>
        <translation>残す紙と落とす紙の境目は、次の線の上にあります。</translation>
    </message>
    <message>
        <source>to lose</source>
        <translation>落とす</translation>
    </message>
    <message>
        <source>to keep</source>
        <translation>残す</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Fold all layers over</source>
        <translation>すべての層を折る</translation>
    </message>
    <message>
        <source>Valley fold</source>
        <translation>谷折り</translation>
    </message>
    <message>
        <source>Mountain fold</source>
        <translation>山折り</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Unfolded again</source>
        <translation>展開図</translation>
    </message>
    <message>
        <source>Fold all layers behind</source>
        <translation>全部の層を後ろへ折る</translation>
    </message>
    <message>
        <source>Step %1 goes through %2 layers, which is too thick for ordinary paper.</source>
        <translation>手順 %1 は %2 層を折るので、普通の紙では厚すぎます。</translation>
    </message>
    <message>
        <source>So SW13 turns the top right corner down to the left, along the line x + y = 13.</source>
        <translation>たとえば SW13 は、x + y = 13 の線で右上の角を左下へ折ります。</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>切る %1</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>row %1, cell %2</source>
        <translation>%1 行目の %2 マス目</translation>
    </message>
    <message>
        <source>unknown colour &apos;%1&apos;: the colours are A to H</source>
        <translation>不明な色 &apos;%1&apos; です: 色は A から H です</translation>
    </message>
    <message>
        <source>unknown colour: the colours are A to H</source>
        <translation>不明な色です: 色は A から H です</translation>
    </message>
    <message>
        <source>row %1 has no cells</source>
        <translation>%1 行目にマスがありません</translation>
    </message>
    <message>
        <source>too large: row %1 has %2 cells, and the limit is %3</source>
        <translation>大きすぎます: %1 行目は %2 マスで、上限は %3 です</translation>
    </message>
    <message>
        <source>there are no rows</source>
        <translation>行がありません</translation>
    </message>
    <message>
        <source>too large: there are %1 rows, and the limit is %2</source>
        <translation>大きすぎます: %1 行あり、上限は %2 です</translation>
    </message>
    <message>
        <source>ragged rows: row %1 is %2 wide, but row 1 is %3</source>
        <translation>行の長さが違います: %1 行目は幅 %2、1 行目は幅 %3 です</translation>
    </message>
    <message>
        <source>fold %1, %2</source>
        <translation>%1 手目、%2</translation>
    </message>
    <message>
        <source>a fold starts with N, NE, E, SE, S, SW, W or NW, as in W4</source>
        <translation>折りは W4 のように N、NE、E、SE、S、SW、W、NW で始めます</translation>
    </message>
    <message>
        <source>the direction needs a crease number after it, as in W4</source>
        <translation>W4 のように、向きの後に線の番号が必要です</translation>
    </message>
    <message>
        <source>the crease number is far outside the board</source>
        <translation>線の番号が盤から大きく外れています</translation>
    </message>
    <message>
        <source>a crease number is a whole number of eighths</source>
        <translation>線の番号は 8 分の 1 単位の整数です</translation>
    </message>
    <message>
        <source>too many folds: the limit is %1</source>
        <translation>折りが多すぎます: 上限は %1 手です</translation>
    </message>
    <message>
        <source>a crease needs paper on both sides</source>
        <translation>折り目の両側に紙が必要です</translation>
    </message>
    <message>
        <source>the flap would land outside the board</source>
        <translation>折った部分が盤の外に出ます</translation>
    </message>
    <message>
        <source>a colour sheet folds only along its grid</source>
        <translation>色の紙はマス目に沿ってしか折れません</translation>
    </message>
    <message>
        <source>the smaller side must fold over the larger</source>
        <translation>小さい側を大きい側に折り重ねてください</translation>
    </message>
    <message>
        <source>only two-tone paper folds behind</source>
        <translation>後ろへ折れるのはツートンの紙だけです</translation>
    </message>
    <message>
        <source>not a puzzle file: it is neither UTF-8 nor UTF-16 text</source>
        <translation>パズルのファイルではありません: UTF-8 でも UTF-16 でもありません</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>the text is not UTF-8: save the file as UTF-8</source>
        <translation>テキストが UTF-8 ではありません: UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>not valid JSON: it ends before every quote and bracket is closed</source>
        <translation>正しい JSON ではありません: 引用符や括弧が閉じる前に終わっています</translation>
    </message>
    <message>
        <source>not valid JSON: remove the comma before this bracket</source>
        <translation>正しい JSON ではありません: この括弧の前のカンマを消してください</translation>
    </message>
    <message>
        <source>not valid JSON: look for a missing or stray quote, comma, colon, bracket or word, here or just before</source>
        <translation>正しい JSON ではありません: ここか直前で、引用符、カンマ、コロン、括弧、語の過不足を探してください</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>入れ子が深すぎます: 上限は %1 段です</translation>
    </message>
    <message>
        <source>what starts here holds a number that is too large</source>
        <translation>ここから始まる部分に大きすぎる数があります</translation>
    </message>
    <message>
        <source>not a puzzle file: it must be plain JSON, which starts with {</source>
        <translation>パズルのファイルではありません: { で始まる JSON が必要です</translation>
    </message>
    <message>
        <source>stray text after the closing }</source>
        <translation>最後の } の後に余分な文字があります</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>a puzzle is an object, in { }</source>
        <translation>パズルは { } で囲んだオブジェクトです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotes</source>
        <translation>&quot;%1&quot; は引用符で囲んだ文字列にしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 1</source>
        <translation>&quot;%1&quot; は 1 以上の整数にしてください</translation>
    </message>
    <message>
        <source>made by a newer version of Orime: the file is version %1, and this program reads version %2</source>
        <translation>新しい Orime で作られています: ファイルはバージョン %1 で、このプログラムが読めるのはバージョン %2 です</translation>
    </message>
    <message>
        <source>the name is too long: the limit is %1 bytes</source>
        <translation>名前が長すぎます: 上限は %1 バイトです</translation>
    </message>
    <message>
        <source>too many folds: the limit is %1 in a solution</source>
        <translation>折りが多すぎます: 解答の上限は %1 手です</translation>
    </message>
    <message>
        <source>this is a FOLD crease pattern, not a puzzle: open its .orime file or its share code</source>
        <translation>これは FOLD の展開図で、パズルではありません: .orime ファイルか共有コードを開いてください</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>ファイルが大きすぎます: 上限は %1 MiB です</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>そのファイルはありません</translation>
    </message>
    <message>
        <source>this is a folder, not a puzzle file</source>
        <translation>これはフォルダーで、パズルのファイルではありません</translation>
    </message>
    <message>
        <source>the file cannot be read: check its permissions</source>
        <translation>ファイルを読めません: 権限を確認してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in [ ]</source>
        <translation>&quot;%1&quot; は [ ] で囲んだリストにしてください</translation>
    </message>
    <message>
        <source>puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>this is a pack, and one puzzle is wanted</source>
        <translation>これはパックです。必要なのはパズル 1 つです</translation>
    </message>
    <message>
        <source>not a file, a share code or a fold sequence</source>
        <translation>ファイルでも共有コードでも折り手順でもありません</translation>
    </message>
    <message>
        <source>these folds alone tell no puzzle</source>
        <translation>この折り手順だけではパズルが決まりません</translation>
    </message>
    <message>
        <source>the pack is too large: the limit is %1 MiB</source>
        <translation>パックが大きすぎます: 上限は %1 MiB です</translation>
    </message>
    <message>
        <source>character %1 is never used in a code</source>
        <translation>%1 文字目はコードに使われない文字です</translation>
    </message>
    <message>
        <source>it should start with %1</source>
        <translation>%1 で始まるはずです</translation>
    </message>
    <message>
        <source>its length is wrong, so a symbol may be missing or extra</source>
        <translation>長さが違います。文字の過不足があるようです</translation>
    </message>
    <message>
        <source>a symbol is wrong</source>
        <translation>文字が 1 つ違います</translation>
    </message>
    <message>
        <source>its mode is unknown to this version of Orime</source>
        <translation>この Orime が知らないモードです</translation>
    </message>
    <message>
        <source>the share code has a typo</source>
        <translation>共有コードに誤りがあります</translation>
    </message>
    <message>
        <source>a symbol is wrong, missing or extra</source>
        <translation>文字の誤りか過不足があります</translation>
    </message>
    <message>
        <source>a share code holds from 1 to %1 folds</source>
        <translation>共有コードに入るのは 1 手から %1 手です</translation>
    </message>
    <message>
        <source>the share code was made by a newer version of Orime</source>
        <translation>共有コードは新しい Orime で作られています</translation>
    </message>
    <message>
        <source>the share code holds no playable puzzle</source>
        <translation>共有コードに遊べるパズルが入っていません</translation>
    </message>
    <message>
        <source>a colour puzzle needs &quot;%1&quot;: a list of rows, such as %2</source>
        <translation>色パズルには &quot;%1&quot; が必要です: %2 のような行のリストです</translation>
    </message>
    <message>
        <source>the target has no solution: no folds make it from this sheet</source>
        <translation>目標に解がありません: この紙をどう折っても作れません</translation>
    </message>
    <message>
        <source>the puzzle starts solved: its target is the flat sheet</source>
        <translation>最初から解けています: 目標が折る前の紙です</translation>
    </message>
    <message>
        <source>the solution misses its target</source>
        <translation>解答が目標と合いません</translation>
    </message>
    <message>
        <source>unknown mode: it must be %1 or %2</source>
        <translation>不明なモードです: %1 または %2 にしてください</translation>
    </message>
    <message>
        <source>a puzzle needs a &quot;mode&quot;: %1 or %2</source>
        <translation>パズルには &quot;mode&quot; が必要です: %1 または %2</translation>
    </message>
    <message>
        <source>a shape puzzle needs a &quot;solution&quot;: the folds that make its target</source>
        <translation>形パズルには &quot;solution&quot; が必要です: 目標を作る折り手順です</translation>
    </message>
    <message>
        <source>does not lie inside the outline</source>
        <translation>輪郭の内側にありません</translation>
    </message>
    <message>
        <source>a two-tone puzzle needs a &quot;solution&quot;: the folds that make its target</source>
        <translation>ツートンのパズルには &quot;solution&quot; が必要です: 目標を作る折り手順です</translation>
    </message>
    <message>
        <source>expected two numbers, [x, y]</source>
        <translation>[x, y] の 2 つの数が必要です</translation>
    </message>
    <message>
        <source>lies outside the board</source>
        <translation>盤の外にあります</translation>
    </message>
    <message>
        <source>is not a crossing of guide lines</source>
        <translation>ガイド線の交点ではありません</translation>
    </message>
    <message>
        <source>%1, ring %2, corner %3</source>
        <translation>%1、輪郭 %2、角 %3</translation>
    </message>
    <message>
        <source>the edge from it leaves the guide</source>
        <translation>ここからの辺がガイド線を外れています</translation>
    </message>
    <message>
        <source>expected a list of rings</source>
        <translation>輪郭のリストが必要です</translation>
    </message>
    <message>
        <source>%1, ring %2</source>
        <translation>%1、輪郭 %2</translation>
    </message>
    <message>
        <source>expected a list of three corners or more</source>
        <translation>角が 3 個以上のリストが必要です</translation>
    </message>
    <message>
        <source>has more than %1 corners</source>
        <translation>角が %1 個を超えています</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>is larger than the sheet</source>
        <translation>紙より大きくなっています</translation>
    </message>
    <message>
        <source>is not all of one piece</source>
        <translation>ひとつながりになっていません</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>ありません</translation>
    </message>
    <message>
        <source>the puzzle starts solved: its solution has no folds</source>
        <translation>最初から解けています: 解答に折りがありません</translation>
    </message>
    <message>
        <source>it ends in the middle of its puzzle</source>
        <translation>パズルの途中で終わっています</translation>
    </message>
    <message>
        <source>too many objects: the limit is %1</source>
        <translation>オブジェクトが多すぎます。上限は %1 個です</translation>
    </message>
    <message>
        <source>the cut %1 misses the folded paper</source>
        <translation>切る線 %1 が折った紙を通りません</translation>
    </message>
    <message>
        <source>paper to keep would lie on paper to lose</source>
        <translation>残す紙と落とす紙が重なってしまいます</translation>
    </message>
    <message>
        <source>unknown sheet: it must be %1 or %2</source>
        <translation>不明な紙です: %1 または %2 にしてください</translation>
    </message>
    <message>
        <source>its sheet is unknown to this version of Orime</source>
        <translation>この Orime が知らない紙です</translation>
    </message>
    <message>
        <source>the pattern must lie on the square</source>
        <translation>模様は正方形の中に収めてください</translation>
    </message>
    <message>
        <source>the paper to keep must be one piece</source>
        <translation>残す紙はひとつながりでなければなりません</translation>
    </message>
    <message>
        <source>the pattern leaves nothing to cut away</source>
        <translation>この模様には切り落とす部分がありません</translation>
    </message>
    <message>
        <source>the puzzle starts solved: one cut makes it with no fold</source>
        <translation>最初から解けています。折らなくても一度切るだけでできます</translation>
    </message>
    <message>
        <source>expected one line, written like a fold, as in SW4</source>
        <translation>SW4 のように、折りと同じ書き方の線を一つ指定してください</translation>
    </message>
    <message>
        <source>the pattern is too intricate to search: give its &quot;solution&quot; too</source>
        <translation>模様が複雑すぎて探索できません。&quot;solution&quot; も指定してください</translation>
    </message>
    <message>
        <source>no folds let one cut make this pattern</source>
        <translation>どう折っても、一度切るだけではこの模様になりません</translation>
    </message>
    <message>
        <source>a cut puzzle needs a &quot;solution&quot; and a &quot;cut&quot;, or a &quot;target&quot;: the paper to keep</source>
        <translation>切り紙パズルには &quot;solution&quot; と &quot;cut&quot;、または残す紙を表す &quot;target&quot; が必要です</translation>
    </message>
    <message>
        <source>its folds go on after the win</source>
        <translation>解けた後にも折りが続いています</translation>
    </message>
    <message>
        <source>a %1 puzzle cannot start from the sheet &quot;%2&quot;</source>
        <translation>%1 のパズルは「%2」の紙からは始められません</translation>
    </message>
    <message>
        <source>the part of Orime that handles pictures could not be loaded</source>
        <translation>Orime の画像を扱う部分を読み込めませんでした</translation>
    </message>
    <message>
        <source>the picture is too large: %1 × %2 pixels, and the most is %3 megapixels</source>
        <translation>画像が大きすぎます。%1 × %2 ピクセルありますが、上限は %3 メガピクセルです</translation>
    </message>
    <message>
        <source>this build of Orime reads no SVG; save it as a PNG</source>
        <translation>この Orime は SVG を読めません。PNG で保存してください</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a picture</source>
        <translation>これはフォルダーかデバイスで、画像ではありません</translation>
    </message>
    <message>
        <source>the picture is empty</source>
        <translation>画像が空です</translation>
    </message>
    <message>
        <source>this is no SVG, PNG or JPEG picture, nor a WebP, GIF or BMP</source>
        <translation>SVG、PNG、JPEG、WebP、GIF、BMP のどの画像でもありません</translation>
    </message>
    <message>
        <source>the file is too large; the most is %1 MiB</source>
        <translation>ファイルが大きすぎます。上限は %1 MiB です</translation>
    </message>
    <message>
        <source>this is a picture (%1), but it is damaged</source>
        <translation>これは画像（%1）ですが、壊れています</translation>
    </message>
    <message>
        <source>the picture is empty: no shape stands out in it</source>
        <translation>画像が空です: 形が見つかりません</translation>
    </message>
    <message>
        <source>no QR code of a puzzle can be read in this picture</source>
        <translation>この画像からはパズルの QR コードを読み取れません</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the name must end in .fold, .svg, .pdf, .png or .orime</source>
        <translation>名前の末尾は .fold、.svg、.pdf、.png、.orime のいずれかにしてください</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>中止されました</translation>
    </message>
    <message>
        <source>a folder or a device has that name</source>
        <translation>同じ名前のフォルダーまたはデバイスがあります</translation>
    </message>
    <message>
        <source>the pack has no puzzles</source>
        <translation>パックにパズルがありません</translation>
    </message>
    <message>
        <source>this format holds one puzzle; a pack can be saved as .pdf or .orime</source>
        <translation>この形式に入るパズルは 1 つです。パックは .pdf か .orime で保存できます</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>only a %1 puzzle has a crease pattern; try .pdf, .png or .orime</source>
        <translation>展開図があるのは%1パズルだけです。.pdf、.png、.orime をお試しください</translation>
    </message>
    <message>
        <source>only a PDF has parts that hold the answers alone</source>
        <translation>解答だけを保存できるのは PDF だけです</translation>
    </message>
    <message>
        <source>a crease pattern always shows the answer; try .pdf, .png or .orime</source>
        <translation>展開図には必ず解答が表れます。.pdf、.png、.orime のいずれかを使ってください</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>Give up your open puzzle?</source>
        <translation>挑戦中のパズルをあきらめますか？</translation>
    </message>
    <message>
        <source>It scores nothing, and counts as lost in your rating. You see its solution, and then the next puzzle.</source>
        <translation>得点はなく、レーティングでは負けになります。解答を見てから次のパズルに進みます。</translation>
    </message>
    <message>
        <source>Deal another</source>
        <translation>別のパズルを配る</translation>
    </message>
</context>
<context>
    <name>GroupDialogs</name>
    <message>
        <source>Make a group</source>
        <translation>グループを作る</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>グループの名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>作る</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Change your nickname</source>
        <translation>ニックネームを変更</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Leave “%1”?</source>
        <translation>「%1」を抜けますか?</translation>
    </message>
    <message>
        <source>You are its last member, so the group is erased.</source>
        <translation>あなたが最後のメンバーなので、グループは消去されます。</translation>
    </message>
    <message>
        <source>The member who has been in it longest becomes its owner.</source>
        <translation>いちばん長くいるメンバーがオーナーになります。</translation>
    </message>
    <message>
        <source>Leave the group</source>
        <translation>グループを抜ける</translation>
    </message>
    <message>
        <source>Join a group</source>
        <translation>グループに参加</translation>
    </message>
    <message>
        <source>Paste the invitation that a member sent you, or type the group’s code.</source>
        <translation>メンバーから届いた招待を貼り付けるか、グループのコードを入力してください。</translation>
    </message>
    <message>
        <source>Invitation or code</source>
        <translation>招待またはコード</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>That is neither an invitation nor a code. A code has ten letters and digits.</source>
        <translation>招待でもコードでもありません。コードは英数字 10 文字です。</translation>
    </message>
    <message>
        <source>Your nickname goes from its tables, and your results from its sets. To come back, you need an invitation.</source>
        <translation>あなたのニックネームは表から、結果はセットから消えます。戻るには招待が必要です。</translation>
    </message>
</context>
<context>
    <name>GroupRows</name>
    <message>
        <source>not sent yet</source>
        <translation>未送信</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>まだ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント %n 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Par %1 is well above what you have won so far. A short lesson may help.</source>
        <translation>パー %1 は、これまでに解いたものよりかなり難しめです。短いレッスンが役立ちます。</translation>
    </message>
</context>
<context>
    <name>LooseReader</name>
    <message>
        <source>it is not one of the game’s files</source>
        <translation>ゲームのファイルではありません</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>壊れています</translation>
    </message>
    <message>
        <source>its key is missing</source>
        <translation>対応する鍵がありません</translation>
    </message>
</context>
<context>
    <name>ModeTabs</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>to the right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>up and right</source>
        <translation>右上へ</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>up and left</source>
        <translation>左上へ</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>down and left</source>
        <translation>左下へ</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>down and right</source>
        <translation>右下へ</translation>
    </message>
    <message>
        <source>Fold %1 at line %2.</source>
        <translation>線 %2 で%1折ります。</translation>
    </message>
    <message>
        <source>That crease misses the paper: it needs paper on both sides.</source>
        <translation>折り目が紙から外れています。両側に紙が必要です。</translation>
    </message>
    <message>
        <source>The flap would land off the board.</source>
        <translation>折り返すと盤の外に出てしまいます。</translation>
    </message>
    <message>
        <source>This sheet folds only along its grid.</source>
        <translation>この紙はマス目に沿ってしか折れません。</translation>
    </message>
    <message>
        <source>Only the smaller side can fold over.</source>
        <translation>折り返せるのは小さい側だけです。</translation>
    </message>
    <message>
        <source>The right shape, in the wrong place. It must fill the outline.</source>
        <translation>形は合っていますが、場所が違います。輪郭に重ねましょう。</translation>
    </message>
    <message>
        <source>Too little paper is left to make the target.</source>
        <translation>目標を作るには紙が足りません。</translation>
    </message>
    <message>
        <source>Let go to fold. Esc or drag back to cancel.</source>
        <translation>離すと折れます。Esc か元の位置へ戻すと取り消します。</translation>
    </message>
    <message>
        <source>Drag across the paper, and let go to lay a crease.</source>
        <translation>紙を横切るようにドラッグし、離すと折り目がつきます。</translation>
    </message>
    <message>
        <source>Arrows slide the cut, Space turns it, F swaps sides, Enter cuts.</source>
        <translation>矢印で移動、スペースで回転、F で左右を入れ替え、Enter で切ります。</translation>
    </message>
    <message>
        <source>Choose the side to lose. Esc to cancel.</source>
        <translation>落とす側を選んでください。Esc で取り消します。</translation>
    </message>
    <message>
        <source>Drag across the paper to draw the cut.</source>
        <translation>紙を横切るようにドラッグして、切る線を引きます。</translation>
    </message>
    <message>
        <source>Choose which way to fold. Esc to cancel.</source>
        <translation>折る向きを選んでください。Esc で取り消します。</translation>
    </message>
    <message>
        <source>Arrows slide the crease, Space turns it, F swaps sides, Enter folds.</source>
        <translation>矢印で移動、スペースで回転、F で左右を入れ替え、Enter で折ります。</translation>
    </message>
    <message>
        <source>Pull the paper to fold it, or draw a crease from outside.</source>
        <translation>紙を引いて折るか、外から折り目を引きます。</translation>
    </message>
    <message>
        <source>The smaller side folds over. What lands on top is what shows.</source>
        <translation>小さい側が折り返され、上に来た色が残ります。</translation>
    </message>
    <message>
        <source>Fold undone.</source>
        <translation>折りを戻しました。</translation>
    </message>
    <message>
        <source>The sheet is flat again.</source>
        <translation>紙を平らに戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>The right size, but %n cell(s) with a cross differ from the target.</source>
        <translation>
            <numerusform>大きさは合っていますが、×印の %n マスが目標と違います。</numerusform>
        </translation>
    </message>
    <message>
        <source>last fold</source>
        <translation>最後の一手</translation>
    </message>
    <message>
        <source>%1 before the last</source>
        <translation>最後の %1 つ前</translation>
    </message>
    <message>
        <source>The side that you hold is mirrored over the line. Esc to cancel.</source>
        <translation>つかんだ側が線の向こうに映ります。Esc で取り消します。</translation>
    </message>
    <message>
        <source>Which of the marked edges was the last crease? Click it, or pull it open.</source>
        <translation>印のついた辺のどれが最後の折り目でしょう？ クリックするか、引いて開きます。</translation>
    </message>
    <message>
        <source>Fold behind, %1 at line %2.</source>
        <extracomment>%1 is a direction, such as &quot;to the left&quot;; %2 is the crease&apos;s number.</extracomment>
        <translation>線 %2 で%1、後ろ側に折ります。</translation>
    </message>
    <message>
        <source>Open %1 at line %2.</source>
        <translation>線 %2 で%1開きます。</translation>
    </message>
    <message>
        <source>The match would be %1%.</source>
        <translation>一致率は %1% になります。</translation>
    </message>
    <message>
        <source>Folded.</source>
        <translation>折りました。</translation>
    </message>
    <message>
        <source>Only two-tone paper folds behind.</source>
        <translation>後ろへ折れるのはツートンの紙だけです。</translation>
    </message>
    <message>
        <source>Arrows move from cell to cell. Esc to stop.</source>
        <translation>矢印キーでマスを移動します。Esc で終わります。</translation>
    </message>
    <message>
        <source>Pull the paper to fold it. B, or Shift held, folds behind.</source>
        <translation>紙を引いて折ります。B か Shift で後ろへ折ります。</translation>
    </message>
    <message>
        <source>The right outline, but the wrong face shows inside the rims.</source>
        <translation>輪郭は合っていますが、縁取りの内側は面が違います。</translation>
    </message>
    <message>
        <source>Cut at line %2, and lose the part that lies %1.</source>
        <extracomment>%1 is a direction, such as &quot;to the left&quot;.</extracomment>
        <translation>線 %2 で切り、そこから%1続く部分を落とします。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to bring together.</source>
        <translation>
            <numerusform>重ねる線はあと %n 本です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Match %1%.</source>
        <translation>一致率 %1%。</translation>
    </message>
    <message numerus="yes">
        <source>That would leave %n line(s).</source>
        <translation>
            <numerusform>線は %n 本になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>That would lay paper to keep on paper to lose.</source>
        <translation>残す紙と落とす紙が重なってしまいます。</translation>
    </message>
    <message>
        <source>The edges lie on one line, but a cut along it would leave both kinds of paper on one side.</source>
        <translation>境目は一本の線に重なりましたが、そこで切ると片側に両方の紙が残ります。</translation>
    </message>
    <message>
        <source>Fold until one straight cut would take away all the striped paper.</source>
        <translation>まっすぐ一度切るだけで縞の紙がすべて落ちるように折ってください。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Each striped place needs paper, there or at its mirror image.</source>
        <translation>縞の場所には、そこか鏡映しの位置に紙が必要です。</translation>
    </message>
    <message>
        <source>Paper must stay where the ghost is darker.</source>
        <translation>影の濃いところには紙を残す必要があります。</translation>
    </message>
    <message>
        <source>A dot is a face that must show, and a ring one that must lie underneath.</source>
        <translation>点は上に見えるべき面、輪は下側にあるべき面です。</translation>
    </message>
    <message>
        <source>Folded on these lines, the paper would match %1%. Open another, or return to folding.</source>
        <translation>これらの線で折ると一致率は %1% です。別の線を開くか、折る操作に戻りましょう。</translation>
    </message>
</context>
<context>
    <name>NicknameField</name>
    <message>
        <source>The server keeps your nickname, and shows it only to the group’s members, with your stars, folds, hints and tries in the dailies. Members who have won a daily can watch how you folded it.</source>
        <translation>サーバーはニックネームを保存し、デイリーの星、折り数、ヒント、試行回数と一緒に、グループのメンバーだけに見せます。同じデイリーを解いたメンバーは、あなたの折り方を見られます。</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>あなたのニックネーム</translation>
    </message>
</context>
<context>
    <name>PackMerger</name>
    <message numerus="yes">
        <source>%n pack(s) had been changed on both sides. The backup’s version is kept as a pack of its own.</source>
        <translation>
            <numerusform>%n 個のパックが両方で変更されていました。バックアップの版は別のパックとして残してあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>From a backup</source>
        <translation>バックアップから</translation>
    </message>
    <message>
        <source>%1 (from a backup)</source>
        <translation>%1（バックアップから）</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>This page is left empty for printing on both sides.</source>
        <translation>このページは両面印刷のため空けてあります。</translation>
    </message>
</context>
<context>
    <name>PlayNote</name>
    <message>
        <source>Hint: %1 Enter makes it.</source>
        <translation>ヒント: %1 Enter で折ります。</translation>
    </message>
    <message numerus="yes">
        <source>Hint: undo %n fold(s), back to the marked step.</source>
        <translation>
            <numerusform>ヒント: 印のある手順まで %n 回戻しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Then: %2</source>
        <translation>%1 その次は: %2</translation>
    </message>
    <message>
        <source>The paper fits, but cannot be folded on the marked line.</source>
        <translation>紙は収まっていますが、印の線では折れません。</translation>
    </message>
    <message>
        <source>If you guessed right, the paper must first fit inside the ghost. What does not is shaded.</source>
        <translation>予想が正しければ、まず紙を影の中に収める必要があります。はみ出した所は暗くなります。</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from earlier today still count here. They lapse at midnight, for attempts begun after it.</source>
        <translation>
            <numerusform>今日使ったヒント%n回分がまだ数えられます。午前0時以降に始める挑戦では消えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from the day on which you began still count, until you win.</source>
        <translation>
            <numerusform>始めた日のヒント%n回分は、クリアするまで数えられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last fold: %1 The card shows the paper just before it.</source>
        <translation>最後の折り: %1 カードはその直前の紙です。</translation>
    </message>
    <message>
        <source>The paper no longer spans enough to fill this ghost.</source>
        <translation>紙の長さが足りず、この影はもう埋められません。</translation>
    </message>
    <message>
        <source>The paper fits inside the ghost, but the striped places lack paper on both sides of their mirror.</source>
        <translation>紙は影に収まりますが、縞の場所は鏡の両側とも紙がありません。</translation>
    </message>
    <message>
        <source>The paper fits inside the ghost, and covers enough. Fold on the marked line.</source>
        <translation>紙は影に収まり、十分に覆っています。印の線で折りましょう。</translation>
    </message>
</context>
<context>
    <name>ProfileFolder</name>
    <message>
        <source>that file is the profile itself</source>
        <translation>そのファイルはプロフィール本体です</translation>
    </message>
    <message>
        <source>the profile’s folder cannot be made</source>
        <translation>プロフィールのフォルダーを作成できません</translation>
    </message>
    <message>
        <source>Your profile was missing.</source>
        <translation>プロフィールが見つかりませんでした。</translation>
    </message>
    <message>
        <source>the profile is damaged and cannot be moved</source>
        <translation>プロフィールが破損していて移動できません</translation>
    </message>
    <message>
        <source>Your profile was damaged, and has been set aside as %1.</source>
        <translation>プロフィールが破損していたため、%1 として退避しました。</translation>
    </message>
    <message>
        <source>The automatic backup of %1 has been opened.</source>
        <translation>%1 の自動バックアップを開きました。</translation>
    </message>
    <message>
        <source>There was no sound backup, so a new profile has been started.</source>
        <translation>使えるバックアップがなかったため、新しいプロフィールを作成しました。</translation>
    </message>
    <message>
        <source>Your ranking identity was damaged, and has been recovered from a backup.</source>
        <translation>ランキング用の身元情報が壊れていたため、バックアップから復元しました。</translation>
    </message>
    <message>
        <source>Your ranking identity was damaged, and no backup has it. Join the server again, or restore a backup that has your key.</source>
        <translation>ランキング用の身元情報が壊れていて、バックアップにもありません。サーバーに参加し直すか、鍵の入ったバックアップを復元してください。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>A file of this name is there already.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A player needs a name.</source>
        <translation>プレイヤーには名前が必要です。</translation>
    </message>
    <message>
        <source>A player’s name has at most %1 characters.</source>
        <translation>名前は %1 文字までです。</translation>
    </message>
    <message>
        <source>There is a player called “%1” already.</source>
        <translation>「%1」というプレイヤーはすでにいます。</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: %2</source>
        <translation>%1 に保存できません: %2</translation>
    </message>
    <message>
        <source>The only player cannot be removed.</source>
        <translation>最後のプレイヤーは削除できません。</translation>
    </message>
    <message>
        <source>The player’s files cannot be moved to %1.</source>
        <translation>プレイヤーのファイルを %1 に移動できません。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
</context>
<context>
    <name>SavedSession</name>
    <message>
        <source>Skipped.</source>
        <translation>スキップしました。</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>%L1 of %L2 folded</source>
        <translation>%L2 個中 %L1 個完成</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>星 %1</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>it needs a newer version of Orime</source>
        <translation>新しいバージョンの Orime が必要です</translation>
    </message>
</context>
<context>
    <name>SetCsv</name>
    <message>
        <source>Nickname</source>
        <translation>ニックネーム</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折り数</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>won late</source>
        <translation>期限後にクリア</translation>
    </message>
    <message>
        <source>won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>途中</translation>
    </message>
</context>
<context>
    <name>SetMaking</name>
    <message>
        <source>A set holds up to %L1 puzzles, and these are %L2. Select some of them first.</source>
        <translation>セットに入るのは %L1 問までですが、%L2 問あります。先に一部を選んでください。</translation>
    </message>
</context>
<context>
    <name>SetWords</name>
    <message>
        <source>due today</source>
        <translation>今日まで</translation>
    </message>
    <message>
        <source>due tomorrow</source>
        <translation>明日まで</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>was due %1</source>
        <translation>期限切れ（%1）</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>the format of a due date</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%L1 of %L2 won</source>
        <translation>%L2 問中 %L1 問クリア</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>late</source>
        <translation>期限後</translation>
    </message>
</context>
<context>
    <name>ShareCard</name>
    <message>
        <source>A free paper-folding puzzle for the PC</source>
        <translation>紙を折る無料の PC パズル</translation>
    </message>
    <message>
        <source>Open this picture in Orime to play</source>
        <translation>この画像を Orime で開いてあそべます</translation>
    </message>
</context>
<context>
    <name>SheetTitles</name>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>L 字</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>枠</translation>
    </message>
</context>
<context>
    <name>SkipQuestion</name>
    <message>
        <source>Skip this puzzle?</source>
        <translation>このパズルをスキップしますか?</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>%1: this is a %2 file, not a puzzle file</source>
        <translation>%1: これは %2 ファイルで、パズルのファイルではありません</translation>
    </message>
    <message>
        <source>the text is too long: the limit is %1 MiB</source>
        <translation>テキストが長すぎます（上限は %1 MiB）</translation>
    </message>
    <message>
        <source>there is nothing to open</source>
        <translation>開くものがありません</translation>
    </message>
    <message>
        <source>its puzzles need a newer version of Orime</source>
        <translation>このパックのパズルには新しいバージョンの Orime が必要です</translation>
    </message>
    <message>
        <source>the pack has no puzzles</source>
        <translation>パックにパズルがありません</translation>
    </message>
    <message>
        <source>Opened together</source>
        <translation>まとめて開いたパズル</translation>
    </message>
    <message>
        <source>%1. A newer version of Orime may open it.</source>
        <translation>%1。新しいバージョンの Orime なら開けるかもしれません。</translation>
    </message>
    <message>
        <source>%1: this is a picture (%2) in which no QR code of a puzzle can be read; if it shows a share code, type that</source>
        <translation>%1: これは画像（%2）ですが、パズルの QR コードを読み取れません。共有コードが写っていれば、それを入力してください</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>the left side</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>the bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>the bottom</source>
        <translation>下側</translation>
    </message>
    <message>
        <source>the bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>the right side</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>the top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>the top</source>
        <translation>上側</translation>
    </message>
    <message>
        <source>the top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Fold %1 over, at line %2 from its end.</source>
        <extracomment>%1 is a part of the paper, such as &quot;the top left&quot;.</extracomment>
        <translation>%1を、端から %2 本目の線で折り重ねます。</translation>
    </message>
    <message>
        <source>Fold %1 behind, at line %2 from its end, %3 mm in.</source>
        <translation>%1を、端から %2 本目の線 (%3 mm) で後ろへ折ります。</translation>
    </message>
    <message>
        <source>Fold %1 over in front, at line %2 from its end, %3 mm in.</source>
        <translation>%1を、端から %2 本目の線 (%3 mm) で手前へ折ります。</translation>
    </message>
    <message>
        <source>Cut along the line, through all layers, and keep the tinted part.</source>
        <translation>線に沿ってすべての層を切り、色のついた部分を残します。</translation>
    </message>
</context>
<context>
    <name>SuggestionTile</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>likeness %L1%</source>
        <translation>似ている度合い %L1%</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>%1, needs a look</source>
        <translation>%1（確認が必要）</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>the folder cannot be read</source>
        <translation>フォルダーを読めません</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) from an earlier version of Orime could not be read, and were left where they are. %1</source>
        <translation>
            <numerusform>以前のバージョンの Orime のファイル %n 個を読み込めなかったため、そのまま残しました。%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Level %L1-%L2</source>
        <comment>chapter, level</comment>
        <translation>レベル %L1-%L2</translation>
    </message>
    <message>
        <source>not won yet</source>
        <translation>未クリア</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n つ</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>パー %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>共有パズル</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>試行 %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>rating %L1</source>
        <translation>レーティング %L1</translation>
    </message>
    <message>
        <source>Rating %L1 (%2)</source>
        <translation>レーティング %L1 (%2)</translation>
    </message>
    <message>
        <source>Your rating will go from %L1 to %L2.</source>
        <translation>レーティングは %L1 から %L2 になります。</translation>
    </message>
    <message>
        <source>no fold undone</source>
        <translation>やり直しなし</translation>
    </message>
    <message>
        <source>Puzzle %L1 of a set</source>
        <translation>セットのパズル %L1</translation>
    </message>
</context>
<context>
    <name>orime::AboutDialog</name>
    <message>
        <source>Orime is free software, under the GNU GPL, version 3 or later, and comes with no warranty. German and Japanese are model-translated.</source>
        <translation>Orime は GNU GPL バージョン 3 以降による自由ソフトウェアで、無保証です。ドイツ語と日本語はモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>It is built with these. Their full terms are in the documentation folder of the package.</source>
        <translation>次のものを使っています。ライセンスの全文はパッケージのドキュメントフォルダーにあります。</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>パブリックドメイン</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>orime::ArchiveScreen</name>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>記録済み</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month, year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>A tick marks a daily that counted: one won on its day or the next. Earlier days earn stars, but neither streak nor ranking.</source>
        <translation>チェックは、当日か翌日に解いて記録されたデイリーです。それより前の日は星だけが得られ、連続記録やランキングには入りません。</translation>
    </message>
</context>
<context>
    <name>orime::AttemptView</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>ヒントを探しています…</translation>
    </message>
    <message>
        <source>A last crease touches the target without crossing it.</source>
        <translation>最後の折り目は、目標を横切らずに接しています。</translation>
    </message>
    <message>
        <source>That line misses the ghost.</source>
        <translation>その線は影に接していません。</translation>
    </message>
    <message>
        <source>Return to folding</source>
        <translation>折る操作に戻る</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Ghost: %1</source>
        <translation>影: %1</translation>
    </message>
    <message>
        <source>That cannot have been a crease: the ghost needs an edge on it, and what stays must still fill the target.</source>
        <translation>そこは折り線ではありえません。影の辺がその線に乗り、残る側で目標を埋められる必要があります。</translation>
    </message>
    <message>
        <source>Paper is lacking at: %1</source>
        <translation>紙が足りない場所: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>orime::BackupCard</name>
    <message>
        <source>Your progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Back up your progress</source>
        <translation>進行状況をバックアップ</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>A backup is one file. It holds your private key too, so keep it to yourself.</source>
        <translation>バックアップは 1 つのファイルです。秘密鍵も含まれるので、他人に渡さないでください。</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>バックアップできませんでした</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップを復元しますか？</translation>
    </message>
    <message>
        <source>It takes the place of your present progress, which is kept aside in the profile&apos;s folder.</source>
        <translation>現在の進行状況と置き換わります。現在のものはプロフィールのフォルダーに残ります。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>復元できませんでした</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合する</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Its stars, wins, dailies and packs are added to yours.</source>
        <translation>バックアップの星、クリア記録、デイリー、パックを今の進行状況に加えます。</translation>
    </message>
    <message>
        <source>How to restore</source>
        <translation>復元の方法</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Restore this backup of “%1”?</source>
        <translation>「%1」のバックアップを復元しますか？</translation>
    </message>
    <message>
        <source>Is this your own backup?</source>
        <translation>これは自分のバックアップですか？</translation>
    </message>
    <message>
        <source>It holds a player’s key for %1.</source>
        <translation>%1 用のプレイヤーの鍵が入っています。</translation>
    </message>
    <message>
        <source>It holds the key of “%1” on %2.</source>
        <translation>%2 の「%1」の鍵が入っています。</translation>
    </message>
    <message>
        <source>If you take it, your dailies are sent as theirs, and you are in their groups.</source>
        <translation>この鍵を引き継ぐと、デイリーはそのプレイヤーとして送信され、そのグループに入ります。</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>鍵を引き継ぐ</translation>
    </message>
    <message>
        <source>Leave the key out</source>
        <translation>鍵は引き継がない</translation>
    </message>
</context>
<context>
    <name>orime::Backups</name>
    <message>
        <source>Today’s automatic backup could not be made: %1.</source>
        <translation>今日の自動バックアップを作れませんでした：%1。</translation>
    </message>
    <message>
        <source>The profile cannot be backed up to %1: %2.</source>
        <translation>プロフィールを %1 にバックアップできません: %2。</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1 を復元できません: %2。</translation>
    </message>
</context>
<context>
    <name>orime::Board</name>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
</context>
<context>
    <name>orime::BoardVoice</name>
    <message>
        <source>Arrows start a crease. %1 speaks the target, %2 the paper, and %3 how they differ. %4 explores.</source>
        <translation>矢印キーで折り目を出します。%1 で目標、%2 で紙、%3 で違いを読み上げ、%4 で調べます。</translation>
    </message>
    <message>
        <source>%1 Underneath: %2</source>
        <translation>%1 下の面: %2</translation>
    </message>
    <message>
        <source>What you fold here becomes the target.</source>
        <translation>ここで折った形が目標になります。</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>目標: %1</translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation>紙: %1</translation>
    </message>
</context>
<context>
    <name>orime::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Dealing five puzzles for the group…</source>
        <translation>グループのために 5 問を用意しています…</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>チャレンジ %1</translation>
    </message>
</context>
<context>
    <name>orime::ChapterPanel</name>
    <message>
        <source>All chapters</source>
        <translation>すべての章</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>前の章</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>次の章</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン: %1</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存しました</translation>
    </message>
</context>
<context>
    <name>orime::DaysChart</name>
    <message>
        <source>Days with a win: %L1 of the last 7, %L2 of the last 30, and %L3 of the last 365.</source>
        <translation>クリアした日数: 直近 7 日で %L1 日、30 日で %L2 日、365 日で %L3 日。</translation>
    </message>
</context>
<context>
    <name>orime::DealDialog</name>
    <message>
        <source>Deal new puzzles</source>
        <translation>新しいパズルを配る</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>From par</source>
        <translation>最小のパー</translation>
    </message>
    <message>
        <source>To par</source>
        <translation>最大のパー</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>They go at the end of the pack, the lowest par first.</source>
        <translation>パーの小さい順に、パックの最後に入ります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>配る</translation>
    </message>
    <message>
        <source>Dealing… %1</source>
        <translation>配っています… %1</translation>
    </message>
</context>
<context>
    <name>orime::Dialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>orime::DrawingCanvas</name>
    <message>
        <source>Drawing</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>The arrow keys move, by half a cell with Shift. Space places a corner, picks one up or puts it down. Delete removes one.</source>
        <translation>矢印キーで移動し、Shift を押すと半マスずつ動きます。スペースで角を置く、つかむ、放す。Delete で消します。</translation>
    </message>
    <message>
        <source>Corner %L1 removed.</source>
        <translation>角 %L1 を消しました。</translation>
    </message>
    <message>
        <source>Corner %L1 of %L2.</source>
        <translation>角 %L1 / %L2。</translation>
    </message>
    <message>
        <source>Corner put down.</source>
        <translation>角を放しました。</translation>
    </message>
    <message>
        <source>Corner picked up.</source>
        <translation>角をつかみました。</translation>
    </message>
    <message>
        <source>Corner placed.</source>
        <translation>角を置きました。</translation>
    </message>
    <message>
        <source>x %L1, y %L2.</source>
        <translation>x %L1、y %L2。</translation>
    </message>
    <message>
        <source>Piece added.</source>
        <translation>部分を加えました。</translation>
    </message>
    <message>
        <source>Piece removed.</source>
        <translation>部分を外しました。</translation>
    </message>
    <message>
        <source>A piece of the figure.</source>
        <translation>形に含まれる部分です。</translation>
    </message>
    <message>
        <source>A piece that is left out.</source>
        <translation>形に含まれない部分です。</translation>
    </message>
</context>
<context>
    <name>orime::DrawingScreen</name>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>形を描く</translation>
    </message>
    <message>
        <source>Trace a picture…</source>
        <translation>画像をなぞる…</translation>
    </message>
    <message>
        <source>Trace a picture</source>
        <translation>画像をなぞる</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>マイパズルに保存しました。</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or double-click to remove it. Click an edge to add one.</source>
        <translation>角はドラッグで動かし、ダブルクリックで消します。辺をクリックすると角が増えます。</translation>
    </message>
    <message>
        <source>The outline crosses itself at x %L1, y %L2.</source>
        <translation>輪郭が x %L1、y %L2 で交差しています。</translation>
    </message>
    <message>
        <source>The outline has more than %L1 corners.</source>
        <translation>輪郭の角が %L1 個を超えています。</translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>保存済み ✓</translation>
    </message>
    <message>
        <source>As you draw, the nearest shapes that can be folded appear here.</source>
        <translation>描いていくと、折って作れる近い形がここに表示されます。</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)</source>
        <translation>画像 (*.svg *.png *.jpg *.jpeg *.webp *.gif *.bmp);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Use as a pattern to cut</source>
        <translation>切る模様にする</translation>
    </message>
    <message>
        <source>Click a piece of the picture to add it or remove it. Drag a corner to move it.</source>
        <translation>画像の部分をクリックすると、加えたり外したりできます。角はドラッグで動かします。</translation>
    </message>
    <message>
        <source>Click to place corners, drag to sketch around a shape, or drop or paste a picture.</source>
        <translation>クリックで角を置くか、ドラッグで形を描くか、画像をドロップまたは貼り付けします。</translation>
    </message>
</context>
<context>
    <name>orime::EditorScreen</name>
    <message>
        <source>Studio</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. 塗る</translation>
    </message>
    <message>
        <source>2. Fold</source>
        <translation>2. 折る</translation>
    </message>
    <message>
        <source>Test-play</source>
        <translation>試し遊び</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle holds at most %n fold(s).</source>
        <translation>
            <numerusform>パズルに入るのは %n 回までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>保存済み ✓</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>マイパズルに保存しました。</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Replace your other puzzle?</source>
        <translation>もう一つのパズルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>My puzzles has this target already. Its name and folds would give way to these.</source>
        <translation>同じ目標のパズルがすでにあります。その名前と折り方は置き換えられます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Turned a quarter to the right.</source>
        <translation>右に 90 度回しました。</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Left and right have changed places.</source>
        <translation>左右を入れ替えました。</translation>
    </message>
    <message>
        <source>Keep in the pack</source>
        <translation>パックに保存</translation>
    </message>
    <message>
        <source>Kept in the pack.</source>
        <translation>パックに保存しました。</translation>
    </message>
    <message>
        <source>The pack has this target already. Its name and folds would give way to these.</source>
        <translation>この目標はすでにパックにあります。名前と折り方がこちらに置き換わります。</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>直前の変更を元に戻しました。</translation>
    </message>
    <message>
        <source>The change is made again.</source>
        <translation>変更をやり直しました。</translation>
    </message>
    <message>
        <source>Turned upside down.</source>
        <translation>180 度回しました。</translation>
    </message>
    <message>
        <source>The two arms have changed places.</source>
        <translation>二本の腕を入れ替えました。</translation>
    </message>
    <message>
        <source>1. Fold</source>
        <translation>1. 折る</translation>
    </message>
    <message>
        <source>2. Cut</source>
        <translation>2. 切る</translation>
    </message>
</context>
<context>
    <name>orime::FigureShelves</name>
    <message>
        <source>Figures folded</source>
        <translation>折った作品</translation>
    </message>
</context>
<context>
    <name>orime::FoldPanel</name>
    <message>
        <source>Play on</source>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Play on: %1</source>
        <translation>ここから続ける: %1</translation>
    </message>
</context>
<context>
    <name>orime::GiveDialog</name>
    <message>
        <source>Give to a group</source>
        <translation>グループに出す</translation>
    </message>
    <message>
        <source>Your groups</source>
        <translation>あなたのグループ</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>期限なし</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>期限あり</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次へ</translation>
    </message>
    <message numerus="yes">
        <source>Each member finds %n puzzle(s) on their home screen.</source>
        <translation>
            <numerusform>各メンバーのホーム画面に %n 問が届きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The set’s name</source>
        <translation>セットの名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>出す</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a due date</comment>
        <translation>M月d日（ddd）</translation>
    </message>
</context>
<context>
    <name>orime::GroupCard</name>
    <message>
        <source>The group’s table</source>
        <translation>グループの表</translation>
    </message>
    <message>
        <source>everyone ›</source>
        <translation>全員 ›</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
</context>
<context>
    <name>orime::GroupSets</name>
    <message>
        <source>No sets yet. Challenge deals five puzzles for everyone. To give homework, open a pack in the Studio and choose “Give to a group…”.</source>
        <translation>セットはまだありません。「チャレンジ」で全員に 5 問を出せます。宿題を出すには、工房でパックを開いて「グループに出す…」を選んでください。</translation>
    </message>
</context>
<context>
    <name>orime::GroupTables</name>
    <message>
        <source>Week</source>
        <translation>週</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>The group’s table</source>
        <translation>グループの表</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a ranking’s day</comment>
        <translation>M月d日（ddd）</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>the format of a week’s first and last day</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>セット</translation>
    </message>
</context>
<context>
    <name>orime::GroupsScreen</name>
    <message>
        <source>Your groups</source>
        <translation>あなたのグループ</translation>
    </message>
    <message>
        <source>Make a group</source>
        <translation>グループを作る</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>招待…</translation>
    </message>
    <message>
        <source>Join a group</source>
        <translation>グループに参加</translation>
    </message>
    <message>
        <source>A table among friends</source>
        <translation>友だちとの順位表</translation>
    </message>
    <message>
        <source>Nickname…</source>
        <translation>ニックネーム…</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>抜ける…</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>メンバー %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>あなたは %1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Deals five fresh puzzles for the whole group</source>
        <translation>グループ全員に新しいパズルを 5 問出します</translation>
    </message>
    <message>
        <source>A group compares its members’ dailies, by the day and by the week, under nicknames that only they see. Its members can also give each other puzzles. Make one and send its invitation, or open an invitation that you were sent.</source>
        <translation>グループでは、メンバーだけに見えるニックネームで、デイリーの結果を日ごと、週ごとに比べます。パズルを出し合うこともできます。グループを作って招待を送るか、届いた招待を開いてください。</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>管理…</translation>
    </message>
    <message>
        <source>closed to new members</source>
        <translation>新規参加は停止中</translation>
    </message>
</context>
<context>
    <name>orime::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引く</translation>
    </message>
    <message>
        <source>Drag the paper to where it should land.</source>
        <translation>紙を重ねたい場所までドラッグします。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>線を引く</translation>
    </message>
    <message>
        <source>Drag across the paper from outside, then choose a side.</source>
        <translation>外から紙を横切るようにドラッグし、折る側を選びます。</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Click the paper for the creases through that point, or a grid line to fold there.</source>
        <translation>紙をクリックするとその点を通る折り目が出ます。マス目の線なら、そこで折れます。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>逆算</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>一発</translation>
    </message>
    <message>
        <source>Open the target along the edge that you take for its last crease. The paper must fit inside that ghost, and cover each place or its mirror image. It is free.</source>
        <translation>最後の折り目だと思う辺で目標を開きます。紙はその影に収まり、各所かその鏡像を覆う必要があります。無料です。</translation>
    </message>
    <message>
        <source>Three for par with no hint. Two for at most one more fold and one hint. Undo costs no star.</source>
        <translation>ヒントなしのパーで星三つ。一手多くヒント一回までなら二つ。戻しても星は減りません。</translation>
    </message>
    <message>
        <source>Keys and more</source>
        <translation>キーとその他</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Three stars, with no fold undone.</source>
        <translation>一度も戻さずに星三つ。</translation>
    </message>
</context>
<context>
    <name>orime::HelpMeDialog</name>
    <message>
        <source>Watch the solution?</source>
        <translation>答えを見ますか？</translation>
    </message>
    <message>
        <source>What would help?</source>
        <translation>どの助けを使いますか？</translation>
    </message>
    <message>
        <source>Next fold</source>
        <translation>次の一手</translation>
    </message>
    <message>
        <source>What to fold now, after any undoing.</source>
        <translation>必要なら戻したうえで、いま折るべき一手。</translation>
    </message>
    <message>
        <source>Last fold</source>
        <translation>最後の一手</translation>
    </message>
    <message>
        <source>The last fold, and the paper just before it.</source>
        <translation>最後の一手と、その直前の紙。</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Every fold, step by step.</source>
        <translation>すべての折り方を一手ずつ。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message numerus="yes">
        <source>Counts as %n hint(s) if you try again today: %1 at best.</source>
        <translation>
            <numerusform>今日もう一度挑戦するとヒント %n 回分になります。最高 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counts as %n hint(s): %1 at best.</source>
        <translation>
            <numerusform>ヒント %n 回分です。最高 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Free, since it can cost you no more stars here.</source>
        <translation>これ以上星は減らないので無料です。</translation>
    </message>
    <message>
        <source>Free, since you have taken it already.</source>
        <translation>すでに使ったので無料です。</translation>
    </message>
    <message>
        <source>Working backwards is always free.</source>
        <translation>逆算はいつでも無料です。</translation>
    </message>
    <message>
        <source>It costs no more stars, but counts as giving up.</source>
        <translation>星はこれ以上減りませんが、ギブアップ扱いになります。</translation>
    </message>
</context>
<context>
    <name>orime::HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Players: %1 is playing</source>
        <translation>プレイヤー: %1 がプレイ中</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>orime::InvitationDialog</name>
    <message>
        <source>Join a group</source>
        <translation>グループに参加</translation>
    </message>
    <message>
        <source>You are invited to a group on %1.</source>
        <translation>%1 のグループに招待されています。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>参加しています…</translation>
    </message>
    <message>
        <source>That takes you off %1, which is another server. Your key for it is kept, so you can go back.</source>
        <translation>別のサーバーである %1 からは離れます。その鍵は残るので、あとで戻れます。</translation>
    </message>
    <message>
        <source>You know this server as %1, and carry on as the same player.</source>
        <translation>このサーバーは %1 として登録済みで、同じプレイヤーのまま続けます。</translation>
    </message>
    <message>
        <source>Join “%1”?</source>
        <translation>「%1」に参加しますか？</translation>
    </message>
</context>
<context>
    <name>orime::InviteDialog</name>
    <message>
        <source>Invite to “%1”</source>
        <translation>「%1」に招待</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>招待</translation>
    </message>
    <message>
        <source>Anyone who opens this invitation, or pastes it into Orime, can join the group and see its table. Players on this server can also type its code, %1.</source>
        <translation>この招待を開くか Orime に貼り付けた人は、誰でもグループに参加して表を見られます。このサーバーのプレイヤーはコード %1 の入力でも参加できます。</translation>
    </message>
    <message>
        <source>This works only on this computer. To invite others, join the server by the name that they reach it by.</source>
        <translation>これはこのコンピューターでしか使えません。ほかの人を招待するには、その人たちが接続できる名前でサーバーに参加してください。</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>招待をコピー</translation>
    </message>
    <message>
        <source>New players need the server’s join code too. The invitation carries what you enter here:</source>
        <translation>新しいプレイヤーにはサーバーの参加コードも必要です。ここに入力すると招待に含まれます:</translation>
    </message>
    <message>
        <source>Copied. Send it to those whom you want in the group.</source>
        <translation>コピーしました。グループに入れたい人に送ってください。</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>%1 を保存できません: %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1. に保存しました</translation>
    </message>
    <message>
        <source>The group is closed, so this works only once its owner opens it again.</source>
        <translation>新規参加は停止中です。オーナーが再開するまで、この招待は使えません。</translation>
    </message>
    <message>
        <source>The server’s join code</source>
        <translation>サーバーの参加コード</translation>
    </message>
</context>
<context>
    <name>orime::JoinDialog</name>
    <message>
        <source>Join a rankings server</source>
        <translation>ランキングサーバーに参加</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>サーバーのアドレス</translation>
    </message>
    <message>
        <source>The game sends a key made for this server alone, your moves in the dailies that count, from the last 30 days on, and your moves in ranked play.</source>
        <translation>このサーバー専用の鍵、過去 30 日以降の記録対象のデイリーでの手順、ランク戦での手順を送信します。</translation>
    </message>
    <message>
        <source>You can leave and erase your results at any time.</source>
        <translation>いつでも退会して結果を消去できます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>参加しています…</translation>
    </message>
    <message>
        <source>It sends no name, and nothing of your levels, practice or packs. The server sees your network address, and shows your results to everyone under an alias that it makes up.</source>
        <translation>名前や、レベル・練習・パックの内容は送信しません。サーバーにはネットワークアドレスが伝わり、結果はサーバーが付けた別名で公開されます。</translation>
    </message>
    <message>
        <source>Join as a new player</source>
        <translation>新しいプレイヤーとして参加</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>This is the server that you know as %1. You can carry on as the same player.</source>
        <translation>これは以前 %1 として参加したサーバーです。同じプレイヤーとして続けられます。</translation>
    </message>
    <message>
        <source>The server’s join code</source>
        <translation>サーバーの参加コード</translation>
    </message>
    <message>
        <source>Paste the server’s address, or an invitation</source>
        <translation>サーバーのアドレスか招待を貼り付け</translation>
    </message>
</context>
<context>
    <name>orime::LeaveDialog</name>
    <message>
        <source>Leave and erase my results</source>
        <translation>退会して結果を消去</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Leave without erasing</source>
        <translation>消去せずに退会</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>消去しています…</translation>
    </message>
    <message>
        <source>%1 Your results may still be there.</source>
        <translation>%1 結果が残っている可能性があります。</translation>
    </message>
    <message>
        <source>%1 will erase your alias, nicknames, daily results, points and ratings for good. Your progress on this computer stays.</source>
        <translation>%1 はあなたの別名、ニックネーム、デイリーの結果、ポイント、レーティングを完全に消去します。このコンピューターの進み具合は残ります。</translation>
    </message>
</context>
<context>
    <name>orime::LessonScreen</name>
    <message>
        <source>A short lesson</source>
        <translation>短いレッスン</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>レッスンを飛ばす</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
</context>
<context>
    <name>orime::LevelButton</name>
    <message>
        <source>clean</source>
        <translation>一発</translation>
    </message>
</context>
<context>
    <name>orime::LocalPlayScreen</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>共有パズル</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>not being saved</source>
        <translation>保存されていません</translation>
    </message>
    <message>
        <source>Dealing a puzzle…</source>
        <translation>パズルを用意しています…</translation>
    </message>
    <message>
        <source>Copied. It gives nothing away, so paste it anywhere.</source>
        <translation>コピーしました。ネタバレはないので、どこにでも貼れます。</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>自己ベスト: %1</translation>
    </message>
    <message>
        <source>Only the first attempt is rated, and only at My level</source>
        <translation>レーティングの対象は「おまかせ」の初回だけです</translation>
    </message>
    <message>
        <source>The scene is complete, with %1 stars!</source>
        <translation>風景が完成しました！星 %1</translation>
    </message>
    <message>
        <source>this puzzle is not rated</source>
        <translation>レーティング対象外</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次へ: %1</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>パズル %L1</translation>
    </message>
</context>
<context>
    <name>orime::MainWindow</name>
    <message>
        <source>Quit anyway</source>
        <translation>それでも終了する</translation>
    </message>
</context>
<context>
    <name>orime::MapGrid</name>
    <message>
        <source>Chapters and packs</source>
        <translation>章とパック</translation>
    </message>
</context>
<context>
    <name>orime::MapScreen</name>
    <message>
        <source>All chapters</source>
        <translation>すべての章</translation>
    </message>
    <message>
        <source>Open a code or file…</source>
        <translation>コードやファイルを開く…</translation>
    </message>
</context>
<context>
    <name>orime::OnlinePage</name>
    <message>
        <source>Ranked</source>
        <translation>ランク戦</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>These need a rankings server, which anyone can host. Nothing is sent until you join one.</source>
        <translation>これらには、誰でも運営できるランキングサーバーが必要です。参加するまで何も送信されません。</translation>
    </message>
    <message>
        <source>You are %1 on %2.</source>
        <translation>あなたは %2 の %1 です。</translation>
    </message>
    <message>
        <source>fresh puzzles that score</source>
        <translation>得点になる新しいパズル</translation>
    </message>
    <message>
        <source>everyone’s results</source>
        <translation>みんなの結果</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>tables, challenges and homework</source>
        <translation>順位表、チャレンジ、宿題</translation>
    </message>
</context>
<context>
    <name>orime::OpenDialog</name>
    <message>
        <source>Open a puzzle</source>
        <translation>パズルを開く</translation>
    </message>
    <message>
        <source>Code, link or message</source>
        <translation>コード、リンク、メッセージ</translation>
    </message>
    <message>
        <source>Paste a code, a link, or a whole message with a code in it. You can also paste into the window, or drop a file on it, at any time.</source>
        <translation>コード、リンク、またはコードを含むメッセージを貼り付けてください。いつでもウィンドウに貼り付けたり、ファイルをドロップしたりできます。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選ぶ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>The pack is open, but could not be kept</source>
        <translation>パックは開きましたが、保存できませんでした</translation>
    </message>
    <message>
        <source>That could not be opened</source>
        <translation>開けませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) of this pack will open in a newer version of Orime.</source>
        <translation>
            <numerusform>このパックのうち %n 問は、新しいバージョンの Orime で開けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more code(s) could not be read, for a typo or for want of a newer version.</source>
        <translation>
            <numerusform>ほかの %n 個のコードは、入力ミスがあるか新しいバージョンが必要なため、読めませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is open</source>
        <translation>残りを開きました</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>You have a pack of this name already. This copy has %L1 of its %L2 puzzles, and those keep their stars.</source>
        <translation>同じ名前のパックがすでにあります。その %L2 個のうち %L1 個がこちらにも入っていて、星は引き継がれます。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>両方残す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Puzzles and cards (*.orime *.png *.jpg *.jpeg *.webp);;All files (*)</source>
        <translation>パズルとカード (*.orime *.png *.jpg *.jpeg *.webp);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>orime::OwnerDialog</name>
    <message>
        <source>Manage “%1”</source>
        <translation>「%1」の管理</translation>
    </message>
    <message>
        <source>Rename the group…</source>
        <translation>グループ名を変える…</translation>
    </message>
    <message>
        <source>Rename a member…</source>
        <translation>メンバーの名前を変える…</translation>
    </message>
    <message>
        <source>Remove a member…</source>
        <translation>メンバーを外す…</translation>
    </message>
    <message>
        <source>Hand the group over…</source>
        <translation>グループを譲る…</translation>
    </message>
    <message>
        <source>The group is open: anyone with its invitation can join.</source>
        <translation>参加を受け付けています。招待があれば誰でも入れます。</translation>
    </message>
    <message>
        <source>The group is closed: nobody can join, even with an invitation.</source>
        <translation>新規参加は停止中です。招待があっても入れません。</translation>
    </message>
    <message>
        <source>Close it to new members</source>
        <translation>新規参加を止める</translation>
    </message>
    <message>
        <source>Open it to new members</source>
        <translation>新規参加を再開する</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Rename the group</source>
        <translation>グループ名を変える</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>グループの名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Rename a member</source>
        <translation>メンバーの名前を変える</translation>
    </message>
    <message>
        <source>Their new nickname</source>
        <translation>新しいニックネーム</translation>
    </message>
    <message>
        <source>Remove a member</source>
        <translation>メンバーを外す</translation>
    </message>
    <message>
        <source>Their results in the group’s sets are erased, and they cannot join again. The group gets a new code, so every invitation sent so far stops working.</source>
        <translation>そのメンバーのセットの結果は消え、再参加はできません。グループのコードが新しくなり、これまでの招待は使えなくなります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Hand the group over</source>
        <translation>グループを譲る</translation>
    </message>
    <message>
        <source>The member whom you pick becomes its owner. You stay in it, and only they can hand it back.</source>
        <translation>選んだメンバーがオーナーになります。あなたはグループに残りますが、元に戻せるのは新しいオーナーだけです。</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>譲る</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
</context>
<context>
    <name>orime::PackList</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) · ★ %L1 / %L2</source>
        <translation>
            <numerusform>%Ln 問 · ★ %L1 / %L2</numerusform>
        </translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
</context>
<context>
    <name>orime::PackModel</name>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
    <message>
        <source>Par %1 · difficulty %2</source>
        <translation>パー %1 · 難しさ %2</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>既知の最少: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n star(s)</source>
        <translation>
            <numerusform>%1、%2、星 %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PackScreen</name>
    <message>
        <source>Fold a puzzle of your own, and keep it here.</source>
        <translation>自分のパズルを折って、ここに保存しましょう。</translation>
    </message>
    <message>
        <source>Share all…</source>
        <translation>すべて共有…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Rename the pack</source>
        <translation>パックの名前を変更</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln 問</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation>工房で開く</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>パックに追加…</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>後ろへ移動</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>パックに追加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>新しいパック…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>Replace the pack’s puzzle?</source>
        <translation>パックのパズルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone. Stars that you have won are kept.</source>
        <translation>元には戻せません。獲得した星は残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This pack is empty.</source>
        <translation>このパックは空です。</translation>
    </message>
    <message>
        <source>Fewer were dealt</source>
        <translation>配れた数が少なくなりました</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added. The others would be too like those in the pack. A higher par has more.</source>
        <translation>
            <numerusform>%Ln 個を追加しました。残りはパックのものと似すぎています。パーを上げると種類が増えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a puzzle to move it. Press its circle to select several.</source>
        <translation>パズルはドラッグで動かせます。丸を押すと複数選べます。</translation>
    </message>
    <message>
        <source>Deal new puzzles…</source>
        <translation>新しいパズルを配る…</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>パズルを追加…</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Remove these…</source>
        <translation>これらを削除…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln puzzle(s)?</source>
        <translation>
            <numerusform>%Ln 個のパズルを削除しますか?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln 個を選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>See the answer?</source>
        <translation>答えを見ますか?</translation>
    </message>
    <message>
        <source>The studio shows this puzzle’s folds. That counts as watching its solution: two hints today.</source>
        <translation>工房にはこのパズルの折り方が表示されます。解答を見たことになり、今日のヒントは 2 回になります。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added.</source>
        <translation>
            <numerusform>%Ln 個のパズルを追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>That pack has such a target already, under another name or with other folds.</source>
        <translation>そのパックには、名前か折り方が違う同じ目標がすでにあります。</translation>
    </message>
    <message>
        <source>Give to a group…</source>
        <translation>グループに出す…</translation>
    </message>
</context>
<context>
    <name>orime::PaintPage</name>
    <message>
        <source>Columns: %1</source>
        <translation>列：%1</translation>
    </message>
    <message>
        <source>Fewer columns</source>
        <translation>列を減らす</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>列を増やす</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行：%1</translation>
    </message>
    <message>
        <source>Fewer rows</source>
        <translation>行を減らす</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>行を増やす</translation>
    </message>
</context>
<context>
    <name>orime::PatternCanvas</name>
    <message>
        <source>Pattern to paint. The arrow keys move, and Space paints.</source>
        <translation>塗る模様。矢印キーで移動し、スペースで塗ります。</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up: to keep.</source>
        <translation>横 %L1、縦 %L2: 残す。</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up: to lose.</source>
        <translation>横 %L1、縦 %L2: 落とす。</translation>
    </message>
</context>
<context>
    <name>orime::PatternScreen</name>
    <message>
        <source>Studio</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>Paint a pattern to cut</source>
        <translation>切り紙の模様を塗る</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>対称軸</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>対称なし</translation>
    </message>
    <message>
        <source>1 mirror</source>
        <translation>1 軸</translation>
    </message>
    <message>
        <source>2 mirrors</source>
        <translation>2 軸</translation>
    </message>
    <message>
        <source>4 mirrors</source>
        <translation>4 軸</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>マイパズルに保存しました。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>保存済み ✓</translation>
    </message>
    <message>
        <source>Finding par…</source>
        <translation>パーを探しています…</translation>
    </message>
    <message>
        <source>This is the nearest pattern that has a way. Its par is %1.</source>
        <translation>これが、作れる中でいちばん近い模様です。パーは %1 です。</translation>
    </message>
    <message>
        <source>No pattern yet</source>
        <translation>まだ模様がありません</translation>
    </message>
    <message>
        <source>Paint stripes on what is to be cut away, and leave some paper to keep.</source>
        <translation>切り落とす所に縞を塗ってください。残す紙も必要です。</translation>
    </message>
    <message>
        <source>It falls apart</source>
        <translation>ばらばらになります</translation>
    </message>
    <message>
        <source>The paper to keep must be one piece, joined along edges.</source>
        <translation>残す紙は、辺でつながったひと続きでなければなりません。</translation>
    </message>
    <message>
        <source>Not a puzzle</source>
        <translation>パズルになりません</translation>
    </message>
    <message>
        <source>One cut makes this with no fold. Paint some more.</source>
        <translation>折らなくても一度切るだけでできます。もう少し塗ってください。</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>作れません</translation>
    </message>
    <message>
        <source>No fold brings a slanted edge onto an upright or level one. Use only squares, or only diamonds.</source>
        <translation>どう折っても、斜めの境目は縦や横の境目に重なりません。正方形だけ、またはひし形だけを使ってください。</translation>
    </message>
    <message>
        <source>Every way of folding has been tried, and none lets one cut make this.</source>
        <translation>すべての折り方を試しましたが、一度切るだけでは作れません。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>This pattern is too intricate to search to the end.</source>
        <translation>この模様は複雑すぎて、最後まで探索できません。</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>パー %1</translation>
    </message>
    <message>
        <source>One cut makes this, and no fewer folds will do.</source>
        <translation>一度切るだけで作れます。これより少ない手数ではできません。</translation>
    </message>
    <message>
        <source>Use the nearest</source>
        <translation>いちばん近い模様を使う</translation>
    </message>
</context>
<context>
    <name>orime::PickDialog</name>
    <message>
        <source>Add your puzzles, or levels</source>
        <translation>自分のパズルやレベルを追加</translation>
    </message>
    <message>
        <source>From</source>
        <translation>追加元</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add %L1</source>
        <translation>%L1 個を追加</translation>
    </message>
</context>
<context>
    <name>orime::PlayBar</name>
    <message>
        <source>Solution</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>一手戻る</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>一手進む</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Back to my paper</source>
        <translation>自分の紙に戻る</translation>
    </message>
    <message>
        <source>The target, with no ghost</source>
        <translation>影のない目標</translation>
    </message>
    <message numerus="yes">
        <source>The ghost %n fold(s) back</source>
        <translation>
            <numerusform>%n 手前の影</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Review fold %1</source>
        <translation>%1 回目の折りを振り返る</translation>
    </message>
</context>
<context>
    <name>orime::PlayOnScreen</name>
    <message>
        <source>Playing on</source>
        <translation>続きを試す</translation>
    </message>
    <message>
        <source>Nothing here is scored or saved</source>
        <translation>ここでは採点も保存もされません</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>振り返りに戻る</translation>
    </message>
</context>
<context>
    <name>orime::PlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>あそびかた</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
</context>
<context>
    <name>orime::PlaySession</name>
    <message>
        <source>Looking for a way on from your paper…</source>
        <translation>今の紙からの続きを探しています…</translation>
    </message>
</context>
<context>
    <name>orime::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Each player has their own progress, puzzles and ranking.</source>
        <translation>進行状況、パズル、ランキングはプレイヤーごとに分かれています。</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>プレイヤーを追加…</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>新しいプレイヤー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1, playing now</source>
        <translation>%1（プレイ中）</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>%1 として遊ぶ</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Their progress is set aside on this computer, and not deleted. Results on a server stay there.</source>
        <translation>進行状況は消去されず、このコンピューター上に退避されます。サーバー上の結果はそのまま残ります。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>orime::PracticeCard</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>endless, at par %L1</source>
        <translation>エンドレス、パー %L1</translation>
    </message>
    <message>
        <source>endless, at your level</source>
        <translation>エンドレス、実力に合わせて</translation>
    </message>
    <message>
        <source>%1 rating</source>
        <translation>%1のレーティング</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
</context>
<context>
    <name>orime::PracticeScreen</name>
    <message>
        <source>My level</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>One fresh puzzle after another</source>
        <translation>新しいパズルを次々と</translation>
    </message>
    <message numerus="yes">
        <source>Every puzzle can be won in %n fold(s), and no fewer.</source>
        <translation>
            <numerusform>どのパズルも最少 %n 回で解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Finding a good one…</source>
        <translation>よいパズルを探しています…</translation>
    </message>
    <message>
        <source>Par %L1 for now. It follows your rating, which rises with stars and clean wins.</source>
        <translation>今はパー %L1 です。星や一発クリアで上がるレーティングに合わせて変わります。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>A puzzle waits for you. Win it or skip it, and the next is dealt.</source>
        <translation>パズルが待っています。解くかスキップすると次が配られます。</translation>
    </message>
    <message>
        <source>Only My level is rated.</source>
        <translation>レーティングの対象は「おまかせ」だけです。</translation>
    </message>
    <message>
        <source>Only the square is rated.</source>
        <translation>レーティングの対象は正方形だけです。</translation>
    </message>
</context>
<context>
    <name>orime::PuzzleGrid</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln 個を選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>Now number %L1.</source>
        <translation>%L1 番目になりました。</translation>
    </message>
</context>
<context>
    <name>orime::PuzzleLibrary</name>
    <message>
        <source>My puzzles</source>
        <translation>マイパズル</translation>
    </message>
    <message>
        <source>Unnamed pack</source>
        <translation>名前のないパック</translation>
    </message>
    <message>
        <source>Opened puzzles</source>
        <translation>開いたパズル</translation>
    </message>
    <message>
        <source>A change to a pack could not be saved: %1</source>
        <translation>パックの変更を保存できませんでした: %1</translation>
    </message>
</context>
<context>
    <name>orime::RankedLobby</name>
    <message>
        <source>The open puzzle’s target</source>
        <translation>途中のパズルの目標</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>The server deals a fresh puzzle, checks every fold and gives the hints. A day’s first five in each mode score 10 × par × stars.</source>
        <translation>サーバーが新しいパズルを配り、すべての折りを確認し、ヒントを出します。各モードでその日の最初の 5 問は 10 × パー × 星の得点になります。</translation>
    </message>
    <message>
        <source>Your open puzzle</source>
        <translation>途中のパズル</translation>
    </message>
    <message>
        <source>Dealing another uses this one up.</source>
        <translation>次を配ると、この問題は消化されます。</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>配る</translation>
    </message>
    <message>
        <source>Deal: %1</source>
        <translation>配る：%1</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>ランク戦</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left to score today
The next has par %2</source>
        <translation>今日の得点対象は残り %1 問
次はパー %2</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1 再試行しています…</translation>
    </message>
    <message>
        <source>Your open puzzle needs a newer version of Orime. Update to play it, or deal another.</source>
        <translation>挑戦中のパズルには新しいバージョンの Orime が必要です。更新するか、別のパズルを配ってください。</translation>
    </message>
    <message>
        <source>Everyone’s ratings</source>
        <translation>みんなのレーティング</translation>
    </message>
    <message>
        <source>not rated yet</source>
        <translation>レーティングなし</translation>
    </message>
    <message numerus="yes">
        <source>%n played</source>
        <comment>ranked puzzles</comment>
        <translation>
            <numerusform>%n 問</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s five are dealt. More count for your rating alone.</source>
        <translation>今日の 5 問は配り終えました。この先はレーティングだけに入ります。</translation>
    </message>
</context>
<context>
    <name>orime::RankedScreen</name>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>ランキング</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1 再試行しています…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>配っています…</translation>
    </message>
    <message>
        <source>Worth up to %1 · %2 in all</source>
        <translation>最大 %1 · 合計 %2</translation>
    </message>
    <message>
        <source>Ranked · %1</source>
        <translation>ランク戦 · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) won</source>
        <translation>
            <numerusform>%n 点獲得</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 in all</source>
        <translation>%1 · 合計 %2</translation>
    </message>
    <message>
        <source>For your rating alone · %1 in all</source>
        <translation>レーティングのみ · 合計 %1</translation>
    </message>
</context>
<context>
    <name>orime::RankedSession</name>
    <message>
        <source>Paused. %1 Trying again…</source>
        <translation>一時停止中。%1 再試行しています…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>配っています…</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>ヒントを探しています…</translation>
    </message>
</context>
<context>
    <name>orime::RankingSummary</name>
    <message>
        <source>Earlier day</source>
        <translation>前の日</translation>
    </message>
    <message>
        <source>Later day</source>
        <translation>次の日</translation>
    </message>
    <message>
        <source>Players by result</source>
        <translation>結果ごとの人数</translation>
    </message>
    <message>
        <source>Points come from ranked play: 10 × par × stars for each of a day’s first five puzzles.</source>
        <translation>得点はランク戦で入ります。その日の最初の 5 問それぞれに 10 × パー × 星です。</translation>
    </message>
    <message>
        <source>The day’s target</source>
        <translation>その日の目標</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a ranking’s day</comment>
        <translation>M月d日（ddd）</translation>
    </message>
    <message>
        <source>Points this week</source>
        <translation>今週の得点</translation>
    </message>
    <message>
        <source>Points of all time</source>
        <translation>通算の得点</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>+1 fold</source>
        <translation>+1 回</translation>
    </message>
    <message>
        <source>+2 folds</source>
        <translation>+2 回</translation>
    </message>
    <message>
        <source>+3 or more</source>
        <translation>+3 回以上</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>A rating follows the stars of each ranked puzzle, and how hard it was. The table lists those who have played %1 or more.</source>
        <translation>レーティングはランク戦の星と難しさで決まります。表には %1 問以上遊んだ人が載ります。</translation>
    </message>
</context>
<context>
    <name>orime::RankingsScreen</name>
    <message>
        <source>Ranking</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>今週</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>通算</translation>
    </message>
    <message>
        <source>The best players</source>
        <translation>上位のプレイヤー</translation>
    </message>
    <message>
        <source>Your rank</source>
        <translation>あなたの順位</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Change server</source>
        <translation>サーバーを変更</translation>
    </message>
    <message>
        <source>Leave and erase my results</source>
        <translation>退会して結果を消去</translation>
    </message>
    <message>
        <source>Win a ranked puzzle to appear here.</source>
        <translation>ランク戦で 1 問解くとここに載ります。</translation>
    </message>
    <message>
        <source>Win a daily on its own day to appear here.</source>
        <translation>デイリーをその日のうちに解くとここに載ります。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Not known while offline.</source>
        <translation>オフラインでは分かりません。</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Places %L1 to %L2</source>
        <translation>%L1 位から %L2 位</translation>
    </message>
    <message>
        <source>Play %1 ranked puzzles of this mode to appear here.</source>
        <translation>このモードのランク戦を %1 問遊ぶとここに載ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント %n 回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ポイント</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RatingCard</name>
    <message>
        <source>Practice rating: %1</source>
        <translation>練習のレーティング: %1</translation>
    </message>
    <message numerus="yes">
        <source>after %n puzzle(s)</source>
        <translation>
            <numerusform>%n 問の結果</numerusform>
        </translation>
    </message>
    <message>
        <source>where everyone starts</source>
        <translation>みんなここから始まります</translation>
    </message>
</context>
<context>
    <name>orime::RatingChart</name>
    <message>
        <source>From %L1 on %2 to %L3 now. Lowest %L4, highest %L5.</source>
        <translation>%2 の %L1 から現在の %L3 まで。最低 %L4、最高 %L5。</translation>
    </message>
</context>
<context>
    <name>orime::RecentCard</name>
    <message>
        <source>Recent attempts</source>
        <translation>最近の挑戦</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>もっと見る</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
</context>
<context>
    <name>orime::ReferenceCards</name>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Before the last fold</source>
        <translation>最後の折りの前</translation>
    </message>
</context>
<context>
    <name>orime::ReplayView</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>%2 手中 %1 手目: %3</translation>
    </message>
    <message>
        <source>That is the target, exactly.</source>
        <translation>目標とぴったり同じです。</translation>
    </message>
</context>
<context>
    <name>orime::ResultLine</name>
    <message>
        <source>Folded</source>
        <translation>折れました</translation>
    </message>
    <message>
        <source>Well folded</source>
        <translation>お見事</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完璧！</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n つ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean: every try was right</source>
        <translation>一発クリア: すべて正解</translation>
    </message>
    <message>
        <source>%1 taken back</source>
        <translation>%1 回戻した</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント %n 回</numerusform>
        </translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>採点なし</translation>
    </message>
</context>
<context>
    <name>orime::ReviewScreen</name>
    <message>
        <source>As it was folded</source>
        <translation>実際の折り</translation>
    </message>
    <message>
        <source>A better fold</source>
        <translation>より良い折り</translation>
    </message>
    <message>
        <source>No fold was made.</source>
        <translation>一度も折られていません。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Looking at fold %1…</source>
        <translation>%1 回目の折りを調べています…</translation>
    </message>
    <message>
        <source>The search proves it, but there is no simple reason to show.</source>
        <translation>探索で確かめられていますが、簡単に示せる理由はありません。</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>より良い折り: %1</translation>
    </message>
</context>
<context>
    <name>orime::Router</name>
    <message>
        <source>“%1” has been removed</source>
        <translation>「%1」を削除しました</translation>
    </message>
    <message>
        <source>Their files are now in %1.</source>
        <translation>ファイルは %1 にあります。</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>About your progress</source>
        <translation>進行状況について</translation>
    </message>
    <message>
        <source>The server no longer knows you. You can join it as a new player.</source>
        <translation>サーバーにあなたの登録がありません。新しいプレイヤーとして参加できます。</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place of the home screen</comment>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>オンライン</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Switch anyway</source>
        <translation>それでも切り替える</translation>
    </message>
    <message>
        <source>Your latest progress is not saved</source>
        <translation>最新の進行状況が保存されていません</translation>
    </message>
    <message>
        <source>Your profile cannot be written to just now. If you stay, the game keeps trying. If you leave, what you have done since then may be lost.</source>
        <translation>今はプロフィールに書き込めません。このまま待てば保存を試み続けます。ここで離れると、それ以降の進行が失われることがあります。</translation>
    </message>
    <message>
        <source>These cannot be given as a set</source>
        <translation>セットにできません</translation>
    </message>
    <message>
        <source>You were removed from “%1”</source>
        <translation>「%1」から外されました</translation>
    </message>
    <message>
        <source>Its owner has removed you, so you no longer see its tables and sets. Your own stars and progress are kept.</source>
        <translation>オーナーがあなたをグループから外したため、表とセットは見られなくなりました。あなたの星と進み具合はそのまま残ります。</translation>
    </message>
    <message>
        <source>These moves cannot be reviewed</source>
        <translation>この手順は振り返れません</translation>
    </message>
</context>
<context>
    <name>orime::ScoreTable</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>No rank</source>
        <translation>順位なし</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Watch the folds</source>
        <translation>折り方を見る</translation>
    </message>
</context>
<context>
    <name>orime::Screen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>orime::SetGrid</name>
    <message>
        <source>The set’s table</source>
        <translation>セットの表</translation>
    </message>
</context>
<context>
    <name>orime::SetGridModel</name>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>%L1 won</source>
        <comment>how many members</comment>
        <translation>%L1 人クリア</translation>
    </message>
    <message>
        <source>%1, puzzle %2: %3</source>
        <translation>%1、パズル %2：%3</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1 位</translation>
    </message>
</context>
<context>
    <name>orime::SetList</name>
    <message>
        <source>Sets</source>
        <translation>セット</translation>
    </message>
</context>
<context>
    <name>orime::SetPuzzles</name>
    <message>
        <source>par %L1</source>
        <translation>パー %L1</translation>
    </message>
    <message>
        <source>best known %L1</source>
        <translation>既知の最少 %L1</translation>
    </message>
</context>
<context>
    <name>orime::SetScreen</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>招待…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1. に保存しました</translation>
    </message>
    <message>
        <source>Your moves in this set are sent to the group. Whoever gave it can watch them, and so can each member who has won that puzzle.</source>
        <translation>このセットでの手順はグループに送信されます。セットを出した人と、そのパズルを解いたメンバーが見られます。</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>出題：%1</translation>
    </message>
    <message>
        <source>needs a newer Orime</source>
        <translation>新しい Orime が必要</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Press a result to watch its folds.</source>
        <translation>結果を押すと折り方を見られます。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>サーバーに問い合わせています…</translation>
    </message>
    <message>
        <source>Your own latest results will be sent later.</source>
        <translation>あなたの最新の結果はあとで送信されます。</translation>
    </message>
    <message>
        <source>These folds cannot be shown.</source>
        <translation>この折り方は表示できません。</translation>
    </message>
    <message>
        <source>Erase “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>The set goes from the group, with every member’s results in it. This cannot be undone.</source>
        <translation>セットと全メンバーの結果がグループから消えます。元には戻せません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル %1</translation>
    </message>
</context>
<context>
    <name>orime::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>朱</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>藍</translation>
    </message>
    <message>
        <source>Matcha</source>
        <translation>抹茶</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>梅紫</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>大</translation>
    </message>
    <message>
        <source>About Orime</source>
        <translation>Orime について</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>In high contrast</source>
        <translation>ハイコントラスト時</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>This screen has no room for larger text.</source>
        <translation>この画面では、これ以上文字を大きくできません。</translation>
    </message>
</context>
<context>
    <name>orime::ShareDialog</name>
    <message>
        <source>Share and export</source>
        <translation>共有と書き出し</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>用紙サイズ</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a page size</comment>
        <translation>レター</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Copied. Whoever has it can paste it into Orime.</source>
        <translation>コピーしました。受け取った人は Orime に貼り付けて遊べます。</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>コードをコピー</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Pages to print</source>
        <translation>印刷用ページ</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>パズルファイル</translation>
    </message>
    <message>
        <source>Picture card</source>
        <translation>画像カード</translation>
    </message>
    <message>
        <source>Origami model</source>
        <translation>折り紙モデル</translation>
    </message>
    <message>
        <source>Crease pattern</source>
        <translation>展開図</translation>
    </message>
    <message>
        <source>Saving… Closing this stops it.</source>
        <translation>保存しています… 閉じると中止します。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>This cannot be shared yet</source>
        <translation>まだ共有できません</translation>
    </message>
    <message numerus="yes">
        <source>Solve it in at most %n fold(s) first.</source>
        <translation>
            <numerusform>先に %n 回以内で解いてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>答え付き</translation>
    </message>
    <message>
        <source>Without answers</source>
        <translation>答えなし</translation>
    </message>
    <message>
        <source>Answers only</source>
        <translation>答えだけ</translation>
    </message>
    <message>
        <source>Save the answers too?</source>
        <translation>答えも保存しますか?</translation>
    </message>
    <message numerus="yes">
        <source>This file shows how to fold %Ln puzzle(s) that you did not make. That counts as watching the solution: two hints today, for each puzzle.</source>
        <translation>
            <numerusform>このファイルには、あなたが作っていないパズル %Ln 個の折り方が入ります。解答を見たことになり、それぞれ今日のヒントは 2 回になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>What to save</source>
        <translation>保存する内容</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Six to a page</source>
        <translation>1ページに6問</translation>
    </message>
    <message>
        <source>Sheets to cut out</source>
        <translation>切り取り用紙付き</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>to cut out</source>
        <translation>切り取り用</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>with answers</source>
        <translation>解答付き</translation>
    </message>
</context>
<context>
    <name>orime::SheetCanvas</name>
    <message>
        <source>Sheet to paint. The arrow keys move, and Space paints.</source>
        <translation>色を塗る紙。矢印キーで移動し、スペースで塗ります。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1 行 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>orime::SheetChoice</name>
    <message>
        <source>Sheet</source>
        <translation>紙</translation>
    </message>
</context>
<context>
    <name>orime::SideSwitch</name>
    <message>
        <source>Where folds go</source>
        <translation>折る側</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>後ろへ</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>手前へ</translation>
    </message>
</context>
<context>
    <name>orime::SkippedScreen</name>
    <message>
        <source>The puzzle that you skipped</source>
        <translation>スキップしたパズル</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
</context>
<context>
    <name>orime::SlipLine</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Fold %1, which is marked, put par out of reach.</source>
        <translation>印のついた %1 回目の折りで、パーに届かなくなりました。</translation>
    </message>
    <message>
        <source>You took back the marked try at fold %1, which would have missed par.</source>
        <translation>印のついた %1 回目の試しはパーに届かない折り方でしたが、元に戻しました。</translation>
    </message>
</context>
<context>
    <name>orime::StatisticsScreen</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>あそんだ日</translation>
    </message>
    <message>
        <source>Folds over par</source>
        <translation>パーとの差</translation>
    </message>
    <message>
        <source>Puzzles won</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>With three stars</source>
        <translation>星 3 つ</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最長記録</translation>
    </message>
    <message>
        <source>%L1 over</source>
        <translation>+%L1</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>%L1 or more over</source>
        <translation>+%L1 以上</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>一発クリア</translation>
    </message>
    <message>
        <source>%L1 of %L2 figures folded</source>
        <translation>%L2 作品中 %L1 作品を折りました</translation>
    </message>
    <message>
        <source>What you fold will stand here</source>
        <translation>折った作品がここに並びます</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>星 %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 scenes finished</source>
        <translation>%L2 場面中 %L1 場面が完成</translation>
    </message>
</context>
<context>
    <name>orime::StatusLine</name>
    <message>
        <source>%1 tried</source>
        <translation>試行 %1 回</translation>
    </message>
    <message>
        <source>match %1%</source>
        <translation>一致率 %1%</translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in reach</source>
        <translation>
            <numerusform>星 %n 個まで獲得可能</numerusform>
        </translation>
    </message>
    <message>
        <source>best known %L1</source>
        <translation>既知の最少 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>線 %n 本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::StepStrip</name>
    <message>
        <source>The flat sheet</source>
        <translation>平らな紙</translation>
    </message>
    <message>
        <source>After fold %1</source>
        <translation>%1 回目のあと</translation>
    </message>
</context>
<context>
    <name>orime::StreakLine</name>
    <message>
        <source>This week</source>
        <translation>今週</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>クリア: %1</translation>
    </message>
    <message>
        <source>The next dailies come in %1 h %2 min</source>
        <translation>次のデイリーまで %1 時間 %2 分</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>連続記録はまだありません</translation>
    </message>
</context>
<context>
    <name>orime::StudioScreen</name>
    <message>
        <source>Open a code or file…</source>
        <translation>コードやファイルを開く…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>新しいパック…</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>Make a %1 puzzle</source>
        <translation>%1のパズルを作る</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>形を描く</translation>
    </message>
    <message>
        <source>Fold a puzzle</source>
        <translation>パズルを折る</translation>
    </message>
    <message>
        <source>Paint a pattern to cut</source>
        <translation>切り紙の模様を塗る</translation>
    </message>
</context>
<context>
    <name>orime::SuggestionCard</name>
    <message>
        <source>Nearest shapes</source>
        <translation>近い形</translation>
    </message>
    <message>
        <source>Looking for nearer ones…</source>
        <translation>もっと近い形を探しています…</translation>
    </message>
    <message>
        <source>These are the nearest found.</source>
        <translation>見つかった中でいちばん近い形です。</translation>
    </message>
    <message>
        <source>The nearest shape: %1.</source>
        <translation>いちばん近い形: %1。</translation>
    </message>
    <message>
        <source>Nothing comes close. Try a bolder, simpler shape.</source>
        <translation>近い形が見つかりません。もっと太くて単純な形を試してください。</translation>
    </message>
</context>
<context>
    <name>orime::SyncStatus</name>
    <message>
        <source>The server no longer knows you.</source>
        <translation>サーバーにあなたの登録がありません。</translation>
    </message>
    <message>
        <source>Your result of %1 was refused. %2</source>
        <translation>%1 の結果は受理されませんでした。%2</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) will be sent later. %1</source>
        <translation>
            <numerusform>%n 件の結果は後で送信します。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>もう一度参加</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 件不受理</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 件送信待ち</translation>
    </message>
    <message>
        <source>Online results: %1</source>
        <translation>オンラインの結果：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) will be sent once the server has that mode.</source>
        <translation>
            <numerusform>%n 件の結果は、サーバーがそのモードに対応したら送信します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>%1 kept for later</source>
        <translation>%1 件保留中</translation>
    </message>
    <message>
        <source>A result in a set was refused. %1</source>
        <translation>セットの結果が受け付けられませんでした。%1</translation>
    </message>
    <message>
        <source>Results sent</source>
        <translation>結果を送信済み</translation>
    </message>
    <message>
        <source>Only dailies that count, sets and ranked play are sent.</source>
        <translation>送信されるのは、記録対象のデイリー、セット、ランク戦だけです。</translation>
    </message>
</context>
<context>
    <name>orime::TodayCard</name>
    <message>
        <source>a step up</source>
        <translation>少し難しめ</translation>
    </message>
    <message>
        <source>a big step up</source>
        <translation>かなり難しめ</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Earlier days ›</source>
        <translation>過去の日 ›</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>orime::TreeView</name>
    <message>
        <source>Every fold that was made</source>
        <translation>折ったすべての手</translation>
    </message>
</context>
<context>
    <name>orime::UndersideCard</name>
    <message>
        <source>Underside</source>
        <translation>下の面</translation>
    </message>
</context>
<context>
    <name>orime::VerdictCard</name>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>See the shorter way</source>
        <translation>短い折り方を見る</translation>
    </message>
    <message>
        <source>No folds yet</source>
        <translation>まだ折っていません</translation>
    </message>
    <message>
        <source>Whatever you fold becomes the target.</source>
        <translation>折った形がそのまま目標になります。</translation>
    </message>
    <message>
        <source>Finding par…</source>
        <translation>パーを探しています…</translation>
    </message>
    <message numerus="yes">
        <source>You used %n fold(s).</source>
        <translation>
            <numerusform>%n 回折りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>パー %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>既知の最少: %1</translation>
    </message>
    <message>
        <source>Difficulty %1 of 100.</source>
        <translation>難しさは 100 のうち %1。</translation>
    </message>
    <message>
        <source>There may be a shorter way.</source>
        <translation>もっと短い折り方があるかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>The same target in %n fold(s)</source>
        <translation>
            <numerusform>同じ目標を %n 回で</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep my folds</source>
        <translation>自分の折り方を残す</translation>
    </message>
    <message>
        <source>Use these folds</source>
        <translation>この折り方にする</translation>
    </message>
    <message>
        <source>No cut yet</source>
        <translation>まだ切っていません</translation>
    </message>
    <message>
        <source>Fold as you like, and then cut. What opens is the pattern.</source>
        <translation>好きなように折ってから切ります。開いた形が模様になります。</translation>
    </message>
    <message>
        <source>Not a puzzle</source>
        <translation>パズルになりません</translation>
    </message>
    <message>
        <source>The paper that is kept falls into pieces. Try another cut.</source>
        <translation>残る紙がばらばらになります。別の切り方を試してください。</translation>
    </message>
    <message>
        <source>One cut makes this with no fold. Try another cut.</source>
        <translation>折らなくても一度切るだけでできます。別の切り方を試してください。</translation>
    </message>
</context>
<context>
    <name>orime::Writer</name>
    <message numerus="yes">
        <source>%n saved record(s) could not be read and had to be set aside. The rest of your progress is safe.</source>
        <translation>
            <numerusform>読めない記録 %n 件を退避しました。ほかの進行状況は無事です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stars, dailies, packs and open puzzles are being written into it again.</source>
        <translation>星、デイリー、パック、途中のパズルをもう一度書き込んでいます。</translation>
    </message>
    <message>
        <source>Your progress is being saved again.</source>
        <translation>進行状況の保存を再開しました。</translation>
    </message>
    <message>
        <source>This profile comes from a newer version of Orime, and has been left untouched. You can play, but nothing is saved until you update.</source>
        <translation>このプロフィールは新しいバージョンの Orime のものなので、変更していません。あそべますが、更新するまで保存されません。</translation>
    </message>
    <message>
        <source>Your progress is not being saved (%1). The disk may be full or read-only. You can play on, and it will be saved once the disk takes it.</source>
        <translation>進行状況を保存できません (%1)。ディスクが満杯か読み取り専用のようです。続けてあそべます。書き込めるようになれば保存されます。</translation>
    </message>
</context>
<context>
    <name>orime::client::Address</name>
    <message>
        <source>That is too long to be a server’s address.</source>
        <translation>サーバーのアドレスとしては長すぎます。</translation>
    </message>
    <message>
        <source>The address must begin with https. Plain HTTP is not private.</source>
        <translation>アドレスは https で始まる必要があります。HTTP では通信が保護されません。</translation>
    </message>
    <message>
        <source>That is not a server’s address. One looks like https://example.org:8443/</source>
        <translation>サーバーのアドレスではありません。例: https://example.org:8443/</translation>
    </message>
    <message>
        <source>The address is cut short or mistyped: it should end in #sha256= and 64 digits and letters.</source>
        <translation>アドレスが途中で切れているか、誤りがあります。末尾は #sha256= と 64 文字の英数字です。</translation>
    </message>
</context>
<context>
    <name>orime::client::Answer</name>
    <message>
        <source>On the server, these folds do not solve the puzzle.</source>
        <translation>サーバー上では、この折り方でパズルが解けません。</translation>
    </message>
    <message>
        <source>That day has not begun yet. Is this computer’s date right?</source>
        <translation>その日はまだ始まっていません。このコンピューターの日付を確認してください。</translation>
    </message>
    <message>
        <source>The server no longer takes results for that day.</source>
        <translation>その日の結果の受け付けは終了しました。</translation>
    </message>
    <message>
        <source>The server no longer knows you.</source>
        <translation>サーバーにあなたの登録がありません。</translation>
    </message>
    <message>
        <source>The server is busy.</source>
        <translation>サーバーが混み合っています。</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>サーバーからの通知: %1</translation>
    </message>
    <message>
        <source>The answer (HTTP %1) is not that of an Orime server. A proxy may be in the way.</source>
        <translation>応答 (HTTP %1) は Orime サーバーのものではありません。プロキシが妨げている可能性があります。</translation>
    </message>
    <message>
        <source>This server takes new players only with its join code. Ask its host for the present one.</source>
        <translation>このサーバーに新しく参加するには参加コードが必要です。管理者に今のコードを聞いてください。</translation>
    </message>
    <message>
        <source>Nobody in the group has that nickname any more.</source>
        <translation>そのニックネームのメンバーはもういません。</translation>
    </message>
    <message>
        <source>The group is full: it has %1 members.</source>
        <translation>グループは満員です: メンバーは %1 人です。</translation>
    </message>
    <message>
        <source>You are in %1 groups, which is the limit. Leave one first.</source>
        <translation>上限の %1 グループに参加しています。先にどれかを抜けてください。</translation>
    </message>
    <message>
        <source>That nickname is taken. Pick another.</source>
        <translation>そのニックネームは使えません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>There is no such group, or it has a new code, or it is closed to you. Ask its owner for a new invitation.</source>
        <translation>そのグループはないか、コードが変わったか、参加を受け付けていません。オーナーに新しい招待を頼んでください。</translation>
    </message>
    <message>
        <source>Only the group’s owner can do that.</source>
        <translation>それができるのはオーナーだけです。</translation>
    </message>
    <message>
        <source>Win this puzzle yourself first. Then you can watch how the others folded it.</source>
        <translation>まず自分でこのパズルを解いてください。そのあとで、ほかの人の折り方を見られます。</translation>
    </message>
    <message>
        <source>The group has %1 sets, which is the limit. Erase one first.</source>
        <translation>このグループのセットは上限の %1 個です。先にどれかを削除してください。</translation>
    </message>
</context>
<context>
    <name>orime::client::Client</name>
    <message>
        <source>You have joined this server before, as %1.</source>
        <translation>このサーバーには、以前 %1 という名前で参加しています。</translation>
    </message>
    <message>
        <source>Your key cannot be saved, since nothing can be written to your profile just now.</source>
        <translation>今はプロフィールに書き込めないため、鍵を保存できません。</translation>
    </message>
</context>
<context>
    <name>orime::client::Groups</name>
    <message>
        <source>A name or nickname needs from 1 to %1 characters, on one line.</source>
        <translation>名前とニックネームは 1 行で 1 文字から %1 文字です。</translation>
    </message>
</context>
<context>
    <name>orime::client::Invitation</name>
    <message>
        <source>The invitation is cut short or mistyped. Copy the whole of it, or ask for it again.</source>
        <translation>招待が途切れているか間違っています。全体をコピーするか、もう一度送ってもらってください。</translation>
    </message>
</context>
<context>
    <name>orime::client::Transport</name>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent. Is the end of the address missing?</source>
        <translation>サーバーの証明書を信頼できないため、何も送信していません。アドレスの末尾が欠けていませんか？</translation>
    </message>
    <message>
        <source>The server’s certificate is not the one in the address, so nothing was sent.</source>
        <translation>サーバーの証明書がアドレスのものと異なるため、何も送信していません。</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>サーバーに接続できません。</translation>
    </message>
    <message>
        <source>No secure connection to the server can be made, so nothing was sent.</source>
        <translation>サーバーと安全に接続できないため、何も送信していません。</translation>
    </message>
    <message>
        <source>The proxy %1 asks for a name and password.</source>
        <translation>プロキシ %1 がユーザー名とパスワードを要求しています。</translation>
    </message>
    <message>
        <source>The server cannot be reached through the proxy %1.</source>
        <translation>プロキシ %1 経由でサーバーに接続できません。</translation>
    </message>
</context>
</TS>
