<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Start a crease, and slide it</source>
        <translation>Falte beginnen und verschieben</translation>
    </message>
    <message>
        <source>Turn the crease</source>
        <translation>Falte drehen</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seite wechseln</translation>
    </message>
    <message>
        <source>Make the fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>Cancel, or go back</source>
        <translation>Abbrechen oder verlassen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Keep in My puzzles</source>
        <translation>In „Meine Rätsel“ ablegen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Open a code or a file</source>
        <translation>Code oder Datei öffnen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>This help</source>
        <translation>Diese Hilfe</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Mark the cells on the flap’s side of the crease</source>
        <translation>Felder auf der Laschenseite markieren</translation>
    </message>
    <message>
        <source>Mark the cells on its other side</source>
        <translation>Felder auf der anderen Seite markieren</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>Rückwärts denken</translation>
    </message>
    <message>
        <source>Help me…</source>
        <translation>Hilf mir…</translation>
    </message>
    <message>
        <source>Previous puzzle</source>
        <translation>Voriges Rätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Fold behind, or in front</source>
        <translation>Nach hinten oder vorn falten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Speak the target</source>
        <translation>Das Ziel ansagen</translation>
    </message>
    <message>
        <source>Speak the paper</source>
        <translation>Das Papier ansagen</translation>
    </message>
    <message>
        <source>Speak how they differ</source>
        <translation>Den Unterschied ansagen</translation>
    </message>
    <message>
        <source>Explore cell by cell</source>
        <translation>Feld für Feld erkunden</translation>
    </message>
    <message>
        <source>Select a pack’s puzzle</source>
        <translation>Rätsel im Paket auswählen</translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>Nach vorn schieben</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>Nach hinten schieben</translation>
    </message>
    <message>
        <source>Open a copied code or card</source>
        <translation>Kopierten Code oder Karte öffnen</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>it is not an Orime backup</source>
        <translation>es ist keine Orime-Sicherung</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Find the folds that turn the grid on the left into the one on the right. The smaller side folds over the larger, and its colours replace those that it covers. Real paper does not do that, so work it out by eye.</source>
        <translation>Finde die Faltungen, die aus dem linken Raster das rechte machen. Die kleinere Seite klappt über die größere, und ihre Farben ersetzen die verdeckten. Echtes Papier tut das nicht, also löse es im Kopf.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Puzzles to fold</source>
        <translation>Rätsel zum Falten</translation>
    </message>
    <message>
        <source>Where a shape is in the sheet’s own two colours, they must match too, and a fold may go behind as well as in front.</source>
        <translation>Hat eine Form die beiden Farben des Blatts, müssen auch sie stimmen, und du darfst nach vorn wie nach hinten falten.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>This one gets too thick for ordinary paper. Use the thinnest that you have.</source>
        <translation>Dieses wird für gewöhnliches Papier zu dick. Nimm das dünnste, das du hast.</translation>
    </message>
    <message>
        <source>In a Cut puzzle, find the folds of the dotted sheet after which one straight cut leaves exactly the shape. Par is the fewest folds that can do it.</source>
        <translation>Finde bei einem Schnitträtsel die Faltungen des gepunkteten Blatts, nach denen ein gerader Schnitt genau die Form übrig lässt. Par ist die kleinste Zahl an Faltungen, mit der das gelingt.</translation>
    </message>
    <message>
        <source>Cut out the square that has the pattern on it. Fold it along its lines, through every layer, until one straight cut takes away all the white paper and none of the tinted. Then cut, and open it. Par is the fewest folds that can do it.</source>
        <translation>Schneide das Quadrat mit dem Muster aus. Falte es entlang seiner Linien durch alle Lagen, bis ein gerader Schnitt alles weiße Papier wegnimmt und nichts vom getönten. Dann schneide und falte es auf. Par ist die kleinste Zahl an Faltungen, mit der das gelingt.</translation>
    </message>
    <message>
        <source>Find the folds that turn the dotted sheet into the shape, just where it lies. Each goes through every layer. Par is the fewest folds that can do it.</source>
        <translation>Finde die Faltungen, die aus dem gepunkteten Blatt die Form machen, genau dort, wo sie liegt. Jede geht durch alle Lagen. Par ist die kleinste Zahl an Faltungen, mit der das gelingt.</translation>
    </message>
    <message>
        <source>Cut out a sheet, and lay it on the dotted outline with its coloured side up. Fold it along its lines, through every layer, until it covers the shape exactly. Do not slide or turn it. Par is the fewest folds that can do it.</source>
        <translation>Schneide ein Blatt aus und lege es mit der farbigen Seite nach oben auf den gepunkteten Umriss. Falte es an seinen Linien, durch alle Lagen, bis es die Form genau bedeckt. Verschiebe und drehe es nicht. Par ist die kleinste Zahl von Faltungen, mit der das geht.</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>A fold is written as the compass direction in which its flap travels, then the number of its crease: x for E and W, y for N and S, x + y for NE and SW, and x − y for SE and NW. Read x along the bottom, and y up the side.</source>
        <translation>Eine Faltung schreibt man als die Himmelsrichtung, in die sich die Klappe bewegt (E ist Osten), und die Zahl ihrer Faltlinie: x bei E und W, y bei N und S, x + y bei NE und SW, x − y bei SE und NW. x steht am unteren Rand, y an der Seite.</translation>
    </message>
    <message>
        <source>A b at the end sends the flap behind.</source>
        <translation>Ein b am Ende faltet die Klappe nach hinten.</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>You have left the lesson’s way. Undo brings the hand back.</source>
        <translation>Du hast den Weg der Lektion verlassen. „Zurück“ holt die Hand wieder.</translation>
    </message>
    <message>
        <source>That is not it yet. Undoing is free, and brings the hand back.</source>
        <translation>Das ist es noch nicht. „Zurück“ kostet nichts und holt die Hand wieder.</translation>
    </message>
    <message>
        <source>The ghost now takes in most of the sheet, so little is left to find.</source>
        <translation>Der Schatten umfasst nun fast das ganze Blatt. Es bleibt wenig zu finden.</translation>
    </message>
    <message>
        <source>A hard target is easier to see from its last fold.</source>
        <translation>Ein schweres Ziel versteht man leichter von der letzten Faltung her.</translation>
    </message>
    <message>
        <source>This fold must go behind the paper. Switch to that first.</source>
        <translation>Diese Faltung muss hinter das Papier. Schalte zuerst um.</translation>
    </message>
    <message>
        <source>This fold must go in front. Switch to that first.</source>
        <translation>Diese Faltung muss nach vorn. Schalte zuerst um.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>The search ran out of time at fold %1.</source>
        <translation>Bei Faltung %1 reichte der Suche die Zeit nicht.</translation>
    </message>
    <message>
        <source>Fold %1 cost one fold over par.</source>
        <translation>Faltung %1 kostete eine Faltung über Par.</translation>
    </message>
    <message>
        <source>Fold %1 left no way to win within one fold of par.</source>
        <translation>Nach Faltung %1 war auch mit einer Faltung über Par kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>Fold %1 won at par.</source>
        <translation>Faltung %1 gewann mit Par.</translation>
    </message>
    <message>
        <source>Fold %1 kept par in reach.</source>
        <translation>Nach Faltung %1 war Par noch erreichbar.</translation>
    </message>
    <message>
        <source>Par had been lost earlier, and fold %1 lost no more.</source>
        <translation>Par war schon vorher verloren, und Faltung %1 verlor nichts weiter.</translation>
    </message>
    <message>
        <source>The way had been lost before fold %1.</source>
        <translation>Der Weg war schon vor Faltung %1 verloren.</translation>
    </message>
    <message>
        <source>It leaves too little paper to make the target, and every further fold loses more.</source>
        <translation>Sie lässt zu wenig Papier für das Ziel, und jede weitere Faltung kostet noch mehr.</translation>
    </message>
    <message>
        <source>It had to be the last fold, and it leaves too much paper.</source>
        <translation>Sie hätte die letzte sein müssen, lässt aber zu viel Papier.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves too much paper. A fold at most halves it, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>Sie lässt zu viel Papier. Eine Faltung halbiert es höchstens, und nur %n Faltung darf folgen.</numerusform>
            <numerusform>Sie lässt zu viel Papier. Eine Faltung halbiert es höchstens, und nur %n Faltungen dürfen folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target reaches from one marked line to the other. The paper no longer spans that far, and no fold makes it longer.</source>
        <translation>Das Ziel reicht von einer markierten Linie zur anderen. So weit reicht das Papier nicht mehr, und keine Faltung macht es länger.</translation>
    </message>
    <message>
        <source>It makes the outline, but the wrong face shows in the marked part.</source>
        <translation>Sie ergibt den Umriss, aber im markierten Teil liegt die falsche Seite oben.</translation>
    </message>
    <message>
        <source>The outline can still be made in time, but never with the right faces. The marked part is what one such way gets wrong.</source>
        <translation>Der Umriss lässt sich noch rechtzeitig falten, aber nie mit den richtigen Seiten. Markiert ist, was bei einem solchen Weg falsch bleibt.</translation>
    </message>
    <message>
        <source>It covers what row %1 of the target needs. No row that is left can become it.</source>
        <translation>Sie verdeckt, was Reihe %1 des Ziels braucht. Keine übrige Reihe kann dazu werden.</translation>
    </message>
    <message>
        <source>It covers what column %1 of the target needs. No column that is left can become it.</source>
        <translation>Sie verdeckt, was Spalte %1 des Ziels braucht. Keine übrige Spalte kann dazu werden.</translation>
    </message>
    <message>
        <source>The marked colours of the target are still in the paper, but can no longer be lined up in time.</source>
        <translation>Die markierten Farben des Ziels sind noch im Papier, lassen sich aber nicht mehr rechtzeitig aufreihen.</translation>
    </message>
    <message>
        <source>It had to be the last fold, and the marked lines are still apart.</source>
        <translation>Sie hätte die letzte sein müssen, aber die markierten Linien liegen noch getrennt.</translation>
    </message>
    <message numerus="yes">
        <source>It leaves %1 lines. A fold at most halves them, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>Sie lässt %1 Linien. Eine Faltung halbiert sie höchstens, und nur %n Faltung darf folgen.</numerusform>
            <numerusform>Sie lässt %1 Linien. Eine Faltung halbiert sie höchstens, und nur %n Faltungen dürfen folgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves no good mirror: no fold from here lays enough of the marked lines on each other.</source>
        <translation>Sie lässt keine gute Spiegelachse: Von hier legt keine Faltung genug markierte Linien aufeinander.</translation>
    </message>
    <message>
        <source>It was not needed: the same folds win with it and without it.</source>
        <translation>Sie war nicht nötig: Dieselben Faltungen gewinnen mit ihr und ohne sie.</translation>
    </message>
    <message>
        <source>It came too early. A shortest way makes this very fold, but only after the better one.</source>
        <translation>Sie kam zu früh. Ein kürzester Weg enthält genau diese Faltung, aber erst nach der besseren.</translation>
    </message>
    <message>
        <source>It buries paper that is needed. Every shortest way makes the marked part of the target from that flap alone.</source>
        <translation>Sie begräbt Papier, das gebraucht wird. Jeder kürzeste Weg bildet den markierten Teil des Ziels allein aus dieser Lasche.</translation>
    </message>
    <message>
        <source>The fold after that step is the trouble. %1</source>
        <extracomment>%1 is a reason, such as &quot;It came too early.&quot;</extracomment>
        <translation>Die Faltung nach diesem Schritt ist das Problem. %1</translation>
    </message>
    <message numerus="yes">
        <source>Then %n more fold(s) can win.</source>
        <translation>
            <numerusform>Danach genügt %n weitere Faltung.</numerusform>
            <numerusform>Danach genügen %n weitere Faltungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its flap will become the marked part of the target.</source>
        <translation>Aus ihrer Lasche wird der markierte Teil des Ziels.</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>Markiert: %1</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>%1 This copy is from %2.</source>
        <translation>%1 Dieser Stand ist von %2.</translation>
    </message>
</context>
<context>
    <name>CutOuts</name>
    <message>
        <source>This is the back of the page before. If it came out on a leaf of its own, leave it, and measure the folds that have no line.</source>
        <translation>Dies ist die Rückseite der vorigen Seite. Kam sie auf ein eigenes Blatt, lass sie weg und miss die Faltungen ohne Linie ab.</translation>
    </message>
    <message>
        <source>Print on both sides at 100%, turning on the long edge, and cut out the black square. Against the light, its two faces should agree.</source>
        <translation>Drucke beidseitig in 100 %, an der langen Kante gewendet, und schneide das schwarze Quadrat aus. Im Gegenlicht sollten beide Seiten übereinstimmen.</translation>
    </message>
    <message>
        <source>This is the back of the page before. If it came out on a leaf of its own, leave it, and trace the pattern through against a window.</source>
        <translation>Dies ist die Rückseite der vorigen Seite. Kam sie auf einem eigenen Blatt heraus, lass sie liegen und pause das Muster am Fenster durch.</translation>
    </message>
    <message>
        <source>Print on both sides at 100%, and cut along the black lines. The sheet is then %1 mm wide, with lines on both faces.</source>
        <translation>Beidseitig mit 100 % drucken und an den schwarzen Linien ausschneiden. Das Blatt ist dann %1 mm breit und hat auf beiden Seiten Linien.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n fold(s), par %1</source>
        <translation>
            <numerusform>%n Faltung, Par %1</numerusform>
            <numerusform>%n Faltungen, Par %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>keine Tipps</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>from the archive</source>
        <translation>aus dem Archiv</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>no fold undone</source>
        <translation>nichts zurückgenommen</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 by %L2</source>
        <extracomment>%1 is a corner, such as &quot;top left&quot;, and %2 how far it is cut along each side.</extracomment>
        <translation>%1 um %L2</translation>
    </message>
    <message>
        <source>Corners cut off: %1.</source>
        <translation>Abgeschnittene Ecken: %1.</translation>
    </message>
    <message>
        <source>Notched out: %1.</source>
        <translation>Ausgespart: %1.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>Too much: %1.</source>
        <translation>Zu viel: %1.</translation>
    </message>
    <message>
        <source>Wrong face: %1.</source>
        <translation>Falsche Seite: %1.</translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>Kein Unterschied.</translation>
    </message>
    <message>
        <source>Paper: %1.</source>
        <translation>Papier: %1.</translation>
    </message>
    <message>
        <source>Target: %1.</source>
        <translation>Ziel: %1.</translation>
    </message>
    <message>
        <source>Ghost: %1.</source>
        <translation>Schatten: %1.</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up.</source>
        <translation>%L1 nach rechts, %L2 nach oben.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>Leer.</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Only the back shows.</source>
        <translation>Nur die Rückseite ist zu sehen.</translation>
    </message>
    <message>
        <source>Only the front shows.</source>
        <translation>Nur die Vorderseite ist zu sehen.</translation>
    </message>
    <message>
        <source>The front shows in %1.</source>
        <translation>Hier zeigt sich die Vorderseite: %1.</translation>
    </message>
    <message>
        <source>The back shows in %1.</source>
        <translation>Hier zeigt sich die Rückseite: %1.</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>ein Rahmen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>a triangle that points to the %1</source>
        <translation>ein Dreieck, das nach %1 zeigt</translation>
    </message>
    <message numerus="yes">
        <source>a shape with %n corner(s)</source>
        <translation>
            <numerusform>eine Form mit %n Ecke</numerusform>
            <numerusform>eine Form mit %n Ecken</numerusform>
        </translation>
    </message>
    <message>
        <source>a square</source>
        <translation>ein Quadrat</translation>
    </message>
    <message>
        <source>a rectangle</source>
        <translation>ein Rechteck</translation>
    </message>
    <message>
        <source>a diamond</source>
        <translation>eine Raute</translation>
    </message>
    <message>
        <source>a tilted rectangle</source>
        <translation>ein gekipptes Rechteck</translation>
    </message>
    <message>
        <source>a slanted band</source>
        <translation>ein schräges Band</translation>
    </message>
    <message>
        <source>%1, from %L2 to %L3 across and %L4 to %L5 up</source>
        <extracomment>%1 is a shape, such as &quot;a square&quot;. The numbers are the lines that it lies between.</extracomment>
        <translation>%1, waagerecht von %L2 bis %L3 und senkrecht von %L4 bis %L5</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>a quarter at the %1</source>
        <translation>ein Viertel %1</translation>
    </message>
    <message>
        <source>two opposite quarters</source>
        <translation>zwei gegenüberliegende Viertel</translation>
    </message>
    <message>
        <source>half at the %1</source>
        <translation>die Hälfte %1</translation>
    </message>
    <message>
        <source>three quarters towards the %1</source>
        <translation>drei Viertel nach %1 hin</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>ganz</translation>
    </message>
    <message>
        <source>A grid %1 wide and %2 high.</source>
        <translation>Ein Raster, %1 breit und %2 hoch.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>The paper is %1 wide and %2 high, and the target %3 wide and %4 high.</source>
        <translation>Das Papier ist %1 breit und %2 hoch, das Ziel %3 breit und %4 hoch.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>%n Feld weicht ab.</numerusform>
            <numerusform>%n Felder weichen ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>Zeile %1, Spalte %2: %3.</translation>
    </message>
    <message>
        <source>To lose: %1.</source>
        <translation>Soll weg: %1.</translation>
    </message>
    <message>
        <source>Open inside: %1.</source>
        <translation>Innen offen: %1.</translation>
    </message>
    <message>
        <source>Upright: %1.</source>
        <translation>Senkrecht: %1.</translation>
    </message>
    <message>
        <source>Falling to the right: %1.</source>
        <translation>Nach rechts fallend: %1.</translation>
    </message>
    <message>
        <source>Level: %1.</source>
        <translation>Waagerecht: %1.</translation>
    </message>
    <message>
        <source>Rising to the right: %1.</source>
        <translation>Nach rechts steigend: %1.</translation>
    </message>
    <message>
        <source>The two kinds of paper meet on these lines.</source>
        <translation>Die beiden Papierarten treffen sich auf diesen Linien.</translation>
    </message>
    <message>
        <source>to lose</source>
        <translation>soll weg</translation>
    </message>
    <message>
        <source>to keep</source>
        <translation>bleibt</translation>
    </message>
</context>
<context>
    <name>Diagrams</name>
    <message>
        <source>Fold all layers over</source>
        <translation>Alle Lagen umfalten</translation>
    </message>
    <message>
        <source>Valley fold</source>
        <translation>Talfalte</translation>
    </message>
    <message>
        <source>Mountain fold</source>
        <translation>Bergfalte</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Unfolded again</source>
        <translation>Wieder entfaltet</translation>
    </message>
    <message>
        <source>Fold all layers behind</source>
        <translation>Alle Lagen nach hinten falten</translation>
    </message>
    <message>
        <source>Step %1 goes through %2 layers, which is too thick for ordinary paper.</source>
        <translation>Schritt %1 geht durch %2 Lagen. Das ist für gewöhnliches Papier zu dick.</translation>
    </message>
    <message>
        <source>So SW13 turns the top right corner down to the left, along the line x + y = 13.</source>
        <translation>SW13 faltet also die obere rechte Ecke nach links unten, entlang der Linie x + y = 13.</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>Schnitt %1</translation>
    </message>
</context>
<context>
    <name>ErrorText</name>
    <message>
        <source>row %1, cell %2</source>
        <translation>Zeile %1, Feld %2</translation>
    </message>
    <message>
        <source>unknown colour &apos;%1&apos;: the colours are A to H</source>
        <translation>unbekannte Farbe &apos;%1&apos;: die Farben heißen A bis H</translation>
    </message>
    <message>
        <source>unknown colour: the colours are A to H</source>
        <translation>unbekannte Farbe: die Farben heißen A bis H</translation>
    </message>
    <message>
        <source>row %1 has no cells</source>
        <translation>Zeile %1 hat keine Felder</translation>
    </message>
    <message>
        <source>too large: row %1 has %2 cells, and the limit is %3</source>
        <translation>zu groß: Zeile %1 hat %2 Felder, die Grenze liegt bei %3</translation>
    </message>
    <message>
        <source>there are no rows</source>
        <translation>es gibt keine Zeilen</translation>
    </message>
    <message>
        <source>too large: there are %1 rows, and the limit is %2</source>
        <translation>zu groß: es sind %1 Zeilen, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>ragged rows: row %1 is %2 wide, but row 1 is %3</source>
        <translation>ungleiche Zeilen: Zeile %1 ist %2 breit, Zeile 1 aber %3</translation>
    </message>
    <message>
        <source>fold %1, %2</source>
        <translation>Faltung %1, %2</translation>
    </message>
    <message>
        <source>a fold starts with N, NE, E, SE, S, SW, W or NW, as in W4</source>
        <translation>eine Faltung beginnt mit N, NE, E, SE, S, SW, W oder NW, wie in W4</translation>
    </message>
    <message>
        <source>the direction needs a crease number after it, as in W4</source>
        <translation>auf die Richtung muss die Nummer der Linie folgen, wie in W4</translation>
    </message>
    <message>
        <source>the crease number is far outside the board</source>
        <translation>die Nummer der Linie liegt weit außerhalb des Bretts</translation>
    </message>
    <message>
        <source>a crease number is a whole number of eighths</source>
        <translation>die Nummer einer Linie ist eine ganze Zahl von Achteln</translation>
    </message>
    <message>
        <source>too many folds: the limit is %1</source>
        <translation>zu viele Faltungen: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>a crease needs paper on both sides</source>
        <translation>eine Falte braucht auf beiden Seiten Papier</translation>
    </message>
    <message>
        <source>the flap would land outside the board</source>
        <translation>die Lasche würde außerhalb des Bretts landen</translation>
    </message>
    <message>
        <source>a colour sheet folds only along its grid</source>
        <translation>ein Farbblatt lässt sich nur am Raster falten</translation>
    </message>
    <message>
        <source>the smaller side must fold over the larger</source>
        <translation>die kleinere Seite muss über die größere gefaltet werden</translation>
    </message>
    <message>
        <source>only two-tone paper folds behind</source>
        <translation>nur zweifarbiges Papier lässt sich nach hinten falten</translation>
    </message>
    <message>
        <source>not a puzzle file: it is neither UTF-8 nor UTF-16 text</source>
        <translation>keine Rätseldatei: der Text ist weder UTF-8 noch UTF-16</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>the text is not UTF-8: save the file as UTF-8</source>
        <translation>der Text ist kein UTF-8: speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>not valid JSON: it ends before every quote and bracket is closed</source>
        <translation>kein gültiges JSON: es endet, bevor alle Anführungszeichen und Klammern geschlossen sind</translation>
    </message>
    <message>
        <source>not valid JSON: remove the comma before this bracket</source>
        <translation>kein gültiges JSON: entferne das Komma vor dieser Klammer</translation>
    </message>
    <message>
        <source>not valid JSON: look for a missing or stray quote, comma, colon, bracket or word, here or just before</source>
        <translation>kein gültiges JSON: hier oder kurz davor ist ein Anführungszeichen, Komma, Doppelpunkt, eine Klammer oder ein Wort zu viel oder zu wenig</translation>
    </message>
    <message>
        <source>nested too deeply: the limit is %1 levels</source>
        <translation>zu tief verschachtelt: die Grenze liegt bei %1 Ebenen</translation>
    </message>
    <message>
        <source>what starts here holds a number that is too large</source>
        <translation>was hier beginnt, enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>not a puzzle file: it must be plain JSON, which starts with {</source>
        <translation>keine Rätseldatei: sie muss reines JSON sein, das mit { beginnt</translation>
    </message>
    <message>
        <source>stray text after the closing }</source>
        <translation>überzähliger Text nach der schließenden }</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a puzzle is an object, in { }</source>
        <translation>ein Rätsel ist ein Objekt, in { }</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotes</source>
        <translation>&quot;%1&quot; muss Text sein, in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from 1</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl ab 1 sein</translation>
    </message>
    <message>
        <source>made by a newer version of Orime: the file is version %1, and this program reads version %2</source>
        <translation>von einer neueren Orime-Version erstellt: die Datei hat Version %1, dieses Programm liest Version %2</translation>
    </message>
    <message>
        <source>the name is too long: the limit is %1 bytes</source>
        <translation>der Name ist zu lang: die Grenze liegt bei %1 Bytes</translation>
    </message>
    <message>
        <source>too many folds: the limit is %1 in a solution</source>
        <translation>zu viele Faltungen: eine Lösung darf höchstens %1 haben</translation>
    </message>
    <message>
        <source>this is a FOLD crease pattern, not a puzzle: open its .orime file or its share code</source>
        <translation>das ist ein FOLD-Faltmuster, kein Rätsel: öffne seine .orime-Datei oder seinen Code</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>die Datei ist zu groß: die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a puzzle file</source>
        <translation>das ist ein Ordner, keine Rätseldatei</translation>
    </message>
    <message>
        <source>the file cannot be read: check its permissions</source>
        <translation>die Datei ist nicht lesbar: prüfe ihre Rechte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, in [ ]</source>
        <translation>&quot;%1&quot; muss eine Liste sein, in [ ]</translation>
    </message>
    <message>
        <source>puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>this is a pack, and one puzzle is wanted</source>
        <translation>das ist ein Paket, gebraucht wird ein einzelnes Rätsel</translation>
    </message>
    <message>
        <source>not a file, a share code or a fold sequence</source>
        <translation>weder Datei noch Code noch Faltfolge</translation>
    </message>
    <message>
        <source>these folds alone tell no puzzle</source>
        <translation>diese Faltungen allein ergeben kein Rätsel</translation>
    </message>
    <message>
        <source>the pack is too large: the limit is %1 MiB</source>
        <translation>das Paket ist zu groß: die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>character %1 is never used in a code</source>
        <translation>Zeichen %1 kommt in keinem Code vor</translation>
    </message>
    <message>
        <source>it should start with %1</source>
        <translation>er sollte mit %1 beginnen</translation>
    </message>
    <message>
        <source>its length is wrong, so a symbol may be missing or extra</source>
        <translation>seine Länge stimmt nicht, also fehlt wohl ein Zeichen oder eines ist zu viel</translation>
    </message>
    <message>
        <source>a symbol is wrong</source>
        <translation>ein Zeichen ist falsch</translation>
    </message>
    <message>
        <source>its mode is unknown to this version of Orime</source>
        <translation>diese Orime-Version kennt seinen Modus nicht</translation>
    </message>
    <message>
        <source>the share code has a typo</source>
        <translation>der Code hat einen Tippfehler</translation>
    </message>
    <message>
        <source>a symbol is wrong, missing or extra</source>
        <translation>ein Zeichen ist falsch, fehlt oder ist zu viel</translation>
    </message>
    <message>
        <source>a share code holds from 1 to %1 folds</source>
        <translation>ein Code fasst 1 bis %1 Faltungen</translation>
    </message>
    <message>
        <source>the share code was made by a newer version of Orime</source>
        <translation>der Code stammt von einer neueren Orime-Version</translation>
    </message>
    <message>
        <source>the share code holds no playable puzzle</source>
        <translation>der Code enthält kein spielbares Rätsel</translation>
    </message>
    <message>
        <source>a colour puzzle needs &quot;%1&quot;: a list of rows, such as %2</source>
        <translation>ein Farbrätsel braucht &quot;%1&quot;: eine Liste von Zeilen, etwa %2</translation>
    </message>
    <message>
        <source>the target has no solution: no folds make it from this sheet</source>
        <translation>das Ziel hat keine Lösung: keine Faltungen ergeben es aus diesem Blatt</translation>
    </message>
    <message>
        <source>the puzzle starts solved: its target is the flat sheet</source>
        <translation>das Rätsel ist von Anfang an gelöst: sein Ziel ist das flache Blatt</translation>
    </message>
    <message>
        <source>the solution misses its target</source>
        <translation>die Lösung verfehlt ihr Ziel</translation>
    </message>
    <message>
        <source>unknown mode: it must be %1 or %2</source>
        <translation>unbekannter Modus: erlaubt ist %1 oder %2</translation>
    </message>
    <message>
        <source>a puzzle needs a &quot;mode&quot;: %1 or %2</source>
        <translation>ein Rätsel braucht einen &quot;mode&quot;: %1 oder %2</translation>
    </message>
    <message>
        <source>a shape puzzle needs a &quot;solution&quot;: the folds that make its target</source>
        <translation>ein Formrätsel braucht eine &quot;solution&quot;: die Faltungen, die sein Ziel ergeben</translation>
    </message>
    <message>
        <source>does not lie inside the outline</source>
        <translation>liegt nicht innerhalb des Umrisses</translation>
    </message>
    <message>
        <source>a two-tone puzzle needs a &quot;solution&quot;: the folds that make its target</source>
        <translation>ein zweifarbiges Rätsel braucht eine &quot;solution&quot;: die Faltungen, die sein Ziel ergeben</translation>
    </message>
    <message>
        <source>expected two numbers, [x, y]</source>
        <translation>erwartet werden zwei Zahlen, [x, y]</translation>
    </message>
    <message>
        <source>lies outside the board</source>
        <translation>liegt außerhalb des Bretts</translation>
    </message>
    <message>
        <source>is not a crossing of guide lines</source>
        <translation>ist keine Kreuzung von Hilfslinien</translation>
    </message>
    <message>
        <source>%1, ring %2, corner %3</source>
        <translation>%1, Ring %2, Ecke %3</translation>
    </message>
    <message>
        <source>the edge from it leaves the guide</source>
        <translation>die Kante von hier verlässt die Hilfslinien</translation>
    </message>
    <message>
        <source>expected a list of rings</source>
        <translation>erwartet wird eine Liste von Ringen</translation>
    </message>
    <message>
        <source>%1, ring %2</source>
        <translation>%1, Ring %2</translation>
    </message>
    <message>
        <source>expected a list of three corners or more</source>
        <translation>erwartet wird eine Liste von mindestens drei Ecken</translation>
    </message>
    <message>
        <source>has more than %1 corners</source>
        <translation>hat mehr als %1 Ecken</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is larger than the sheet</source>
        <translation>ist größer als das Blatt</translation>
    </message>
    <message>
        <source>is not all of one piece</source>
        <translation>hängt nicht zusammen</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>the puzzle starts solved: its solution has no folds</source>
        <translation>das Rätsel ist von Anfang an gelöst: seine Lösung hat keine Faltung</translation>
    </message>
    <message>
        <source>it ends in the middle of its puzzle</source>
        <translation>er endet mitten in seinem Rätsel</translation>
    </message>
    <message>
        <source>too many objects: the limit is %1</source>
        <translation>zu viele Objekte: die Grenze liegt bei %1</translation>
    </message>
    <message>
        <source>the cut %1 misses the folded paper</source>
        <translation>der Schnitt %1 verfehlt das gefaltete Papier</translation>
    </message>
    <message>
        <source>paper to keep would lie on paper to lose</source>
        <translation>Papier, das bleibt, läge auf Papier, das weg soll</translation>
    </message>
    <message>
        <source>unknown sheet: it must be %1 or %2</source>
        <translation>unbekanntes Blatt: erlaubt ist %1 oder %2</translation>
    </message>
    <message>
        <source>its sheet is unknown to this version of Orime</source>
        <translation>diese Orime-Version kennt sein Blatt nicht</translation>
    </message>
    <message>
        <source>the pattern must lie on the square</source>
        <translation>das Muster muss auf dem Quadrat liegen</translation>
    </message>
    <message>
        <source>the paper to keep must be one piece</source>
        <translation>das Papier, das bleibt, muss ein Stück sein</translation>
    </message>
    <message>
        <source>the pattern leaves nothing to cut away</source>
        <translation>am Muster gibt es nichts wegzuschneiden</translation>
    </message>
    <message>
        <source>the puzzle starts solved: one cut makes it with no fold</source>
        <translation>das Rätsel ist schon gelöst: Ein Schnitt genügt ohne Faltung</translation>
    </message>
    <message>
        <source>expected one line, written like a fold, as in SW4</source>
        <translation>erwartet wird eine Linie, geschrieben wie eine Faltung, etwa SW4</translation>
    </message>
    <message>
        <source>the pattern is too intricate to search: give its &quot;solution&quot; too</source>
        <translation>das Muster ist für die Suche zu verwickelt: Gib auch seine &quot;solution&quot; an</translation>
    </message>
    <message>
        <source>no folds let one cut make this pattern</source>
        <translation>keine Faltungen erlauben es, dieses Muster mit einem Schnitt zu machen</translation>
    </message>
    <message>
        <source>a cut puzzle needs a &quot;solution&quot; and a &quot;cut&quot;, or a &quot;target&quot;: the paper to keep</source>
        <translation>ein Schnitträtsel braucht &quot;solution&quot; und &quot;cut&quot; oder ein &quot;target&quot;: das Papier, das bleibt</translation>
    </message>
    <message>
        <source>its folds go on after the win</source>
        <translation>seine Faltungen gehen nach dem Sieg weiter</translation>
    </message>
    <message>
        <source>a %1 puzzle cannot start from the sheet &quot;%2&quot;</source>
        <translation>ein Rätsel im Modus %1 kann nicht mit dem Blatt „%2“ beginnen</translation>
    </message>
    <message>
        <source>the part of Orime that handles pictures could not be loaded</source>
        <translation>der Teil von Orime, der Bilder verarbeitet, ließ sich nicht laden</translation>
    </message>
    <message>
        <source>the picture is too large: %1 × %2 pixels, and the most is %3 megapixels</source>
        <translation>das Bild ist zu groß: %1 × %2 Pixel, erlaubt sind höchstens %3 Megapixel</translation>
    </message>
    <message>
        <source>this build of Orime reads no SVG; save it as a PNG</source>
        <translation>diese Ausgabe von Orime liest kein SVG; speichere es als PNG</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a picture</source>
        <translation>das ist ein Ordner oder ein Gerät, kein Bild</translation>
    </message>
    <message>
        <source>the picture is empty</source>
        <translation>das Bild ist leer</translation>
    </message>
    <message>
        <source>this is no SVG, PNG or JPEG picture, nor a WebP, GIF or BMP</source>
        <translation>das ist kein SVG-, PNG-, JPEG-, WebP-, GIF- oder BMP-Bild</translation>
    </message>
    <message>
        <source>the file is too large; the most is %1 MiB</source>
        <translation>die Datei ist zu groß; erlaubt sind %1 MiB</translation>
    </message>
    <message>
        <source>this is a picture (%1), but it is damaged</source>
        <translation>das ist ein Bild (%1), aber es ist beschädigt</translation>
    </message>
    <message>
        <source>the picture is empty: no shape stands out in it</source>
        <translation>das Bild ist leer: keine Form hebt sich darin ab</translation>
    </message>
    <message>
        <source>no QR code of a puzzle can be read in this picture</source>
        <translation>in diesem Bild ist kein QR-Code eines Rätsels zu lesen</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>the name must end in .fold, .svg, .pdf, .png or .orime</source>
        <translation>der Name muss auf .fold, .svg, .pdf, .png oder .orime enden</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>a folder or a device has that name</source>
        <translation>ein Ordner oder Gerät hat diesen Namen</translation>
    </message>
    <message>
        <source>the pack has no puzzles</source>
        <translation>das Paket enthält keine Rätsel</translation>
    </message>
    <message>
        <source>this format holds one puzzle; a pack can be saved as .pdf or .orime</source>
        <translation>dieses Format fasst ein Rätsel; ein Paket lässt sich als .pdf oder .orime speichern</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>only a %1 puzzle has a crease pattern; try .pdf, .png or .orime</source>
        <translation>nur ein Rätsel der Art „%1“ hat ein Faltmuster; versuche .pdf, .png oder .orime</translation>
    </message>
    <message>
        <source>only a PDF has parts that hold the answers alone</source>
        <translation>nur ein PDF hat Teile, die allein die Lösungen enthalten</translation>
    </message>
    <message>
        <source>a crease pattern always shows the answer; try .pdf, .png or .orime</source>
        <translation>ein Faltmuster zeigt immer die Lösung; versuche .pdf, .png oder .orime</translation>
    </message>
</context>
<context>
    <name>GiveUpQuestion</name>
    <message>
        <source>Give up your open puzzle?</source>
        <translation>Dein offenes Rätsel aufgeben?</translation>
    </message>
    <message>
        <source>It scores nothing, and counts as lost in your rating. You see its solution, and then the next puzzle.</source>
        <translation>Es bringt keine Punkte und zählt in deiner Wertung als verloren. Du siehst seine Lösung und dann das nächste Rätsel.</translation>
    </message>
    <message>
        <source>Deal another</source>
        <translation>Anderes geben</translation>
    </message>
</context>
<context>
    <name>GroupDialogs</name>
    <message>
        <source>Make a group</source>
        <translation>Gruppe gründen</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Gründen</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Change your nickname</source>
        <translation>Spitznamen ändern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Leave “%1”?</source>
        <translation>„%1“ verlassen?</translation>
    </message>
    <message>
        <source>You are its last member, so the group is erased.</source>
        <translation>Du bist ihr letztes Mitglied, also wird die Gruppe gelöscht.</translation>
    </message>
    <message>
        <source>The member who has been in it longest becomes its owner.</source>
        <translation>Wer am längsten dabei ist, übernimmt sie.</translation>
    </message>
    <message>
        <source>Leave the group</source>
        <translation>Gruppe verlassen</translation>
    </message>
    <message>
        <source>Join a group</source>
        <translation>Gruppe beitreten</translation>
    </message>
    <message>
        <source>Paste the invitation that a member sent you, or type the group’s code.</source>
        <translation>Füge die Einladung eines Mitglieds ein oder tippe den Code der Gruppe.</translation>
    </message>
    <message>
        <source>Invitation or code</source>
        <translation>Einladung oder Code</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>That is neither an invitation nor a code. A code has ten letters and digits.</source>
        <translation>Das ist weder eine Einladung noch ein Code. Ein Code hat zehn Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>Your nickname goes from its tables, and your results from its sets. To come back, you need an invitation.</source>
        <translation>Dein Spitzname verschwindet aus ihren Tabellen und deine Ergebnisse aus ihren Sets. Um zurückzukommen, brauchst du eine Einladung.</translation>
    </message>
</context>
<context>
    <name>GroupRows</name>
    <message>
        <source>not sent yet</source>
        <translation>noch nicht gesendet</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>noch nicht</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n Faltung</numerusform>
            <numerusform>%n Faltungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Par %1 is well above what you have won so far. A short lesson may help.</source>
        <translation>Par %1 liegt weit über deinen bisherigen Siegen. Eine kurze Lektion kann helfen.</translation>
    </message>
</context>
<context>
    <name>LooseReader</name>
    <message>
        <source>it is not one of the game’s files</source>
        <translation>sie gehört nicht zum Spiel</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>sie ist beschädigt</translation>
    </message>
    <message>
        <source>its key is missing</source>
        <translation>ihr Schlüssel fehlt</translation>
    </message>
</context>
<context>
    <name>ModeTabs</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>up and right</source>
        <translation>nach rechts oben</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>up and left</source>
        <translation>nach links oben</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>down and left</source>
        <translation>nach links unten</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>down and right</source>
        <translation>nach rechts unten</translation>
    </message>
    <message>
        <source>Fold %1 at line %2.</source>
        <translation>An Linie %2 %1 falten.</translation>
    </message>
    <message>
        <source>That crease misses the paper: it needs paper on both sides.</source>
        <translation>Diese Falte verfehlt das Papier: Auf beiden Seiten muss welches liegen.</translation>
    </message>
    <message>
        <source>The flap would land off the board.</source>
        <translation>Die Klappe würde außerhalb des Bretts landen.</translation>
    </message>
    <message>
        <source>This sheet folds only along its grid.</source>
        <translation>Dieses Blatt lässt sich nur am Raster falten.</translation>
    </message>
    <message>
        <source>Only the smaller side can fold over.</source>
        <translation>Nur die kleinere Seite kann umklappen.</translation>
    </message>
    <message>
        <source>The right shape, in the wrong place. It must fill the outline.</source>
        <translation>Die richtige Form am falschen Ort. Sie muss den Umriss füllen.</translation>
    </message>
    <message>
        <source>Too little paper is left to make the target.</source>
        <translation>Für das Ziel ist zu wenig Papier übrig.</translation>
    </message>
    <message>
        <source>Let go to fold. Esc or drag back to cancel.</source>
        <translation>Loslassen faltet. Esc oder Zurückziehen bricht ab.</translation>
    </message>
    <message>
        <source>Drag across the paper, and let go to lay a crease.</source>
        <translation>Ziehe über das Papier und lass los, um eine Falte zu legen.</translation>
    </message>
    <message>
        <source>Arrows slide the cut, Space turns it, F swaps sides, Enter cuts.</source>
        <translation>Pfeile verschieben den Schnitt, Leertaste dreht ihn, F wechselt die Seite, Eingabe schneidet.</translation>
    </message>
    <message>
        <source>Choose the side to lose. Esc to cancel.</source>
        <translation>Wähle die Seite, die weg soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag across the paper to draw the cut.</source>
        <translation>Ziehe über das Papier, um den Schnitt zu zeichnen.</translation>
    </message>
    <message>
        <source>Choose which way to fold. Esc to cancel.</source>
        <translation>Wähle die Faltrichtung. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Arrows slide the crease, Space turns it, F swaps sides, Enter folds.</source>
        <translation>Pfeile verschieben die Falte, Leertaste dreht sie, F wechselt die Seite, Eingabe faltet.</translation>
    </message>
    <message>
        <source>Pull the paper to fold it, or draw a crease from outside.</source>
        <translation>Ziehe am Papier, um es zu falten, oder zeichne von außen eine Falte.</translation>
    </message>
    <message>
        <source>The smaller side folds over. What lands on top is what shows.</source>
        <translation>Die kleinere Seite klappt um. Was oben landet, bleibt sichtbar.</translation>
    </message>
    <message>
        <source>Fold undone.</source>
        <translation>Faltung zurückgenommen.</translation>
    </message>
    <message>
        <source>The sheet is flat again.</source>
        <translation>Das Blatt ist wieder flach.</translation>
    </message>
    <message numerus="yes">
        <source>The right size, but %n cell(s) with a cross differ from the target.</source>
        <translation>
            <numerusform>Die Größe stimmt, aber %n Feld mit Kreuz weicht vom Ziel ab.</numerusform>
            <numerusform>Die Größe stimmt, aber %n Felder mit Kreuz weichen vom Ziel ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>last fold</source>
        <translation>letzte Faltung</translation>
    </message>
    <message>
        <source>%1 before the last</source>
        <translation>%1 vor der letzten</translation>
    </message>
    <message>
        <source>The side that you hold is mirrored over the line. Esc to cancel.</source>
        <translation>Die Seite, die du hältst, wird über die Linie gespiegelt. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Which of the marked edges was the last crease? Click it, or pull it open.</source>
        <translation>Welche der markierten Kanten war die letzte Faltlinie? Klick sie an oder zieh sie auf.</translation>
    </message>
    <message>
        <source>Fold behind, %1 at line %2.</source>
        <extracomment>%1 is a direction, such as &quot;to the left&quot;; %2 is the crease&apos;s number.</extracomment>
        <translation>An Linie %2 %1 hinter das Papier falten.</translation>
    </message>
    <message>
        <source>Open %1 at line %2.</source>
        <translation>An Linie %2 %1 öffnen.</translation>
    </message>
    <message>
        <source>The match would be %1%.</source>
        <translation>Die Deckung wäre %1 %.</translation>
    </message>
    <message>
        <source>Folded.</source>
        <translation>Gefaltet.</translation>
    </message>
    <message>
        <source>Only two-tone paper folds behind.</source>
        <translation>Nur zweifarbiges Papier lässt sich nach hinten falten.</translation>
    </message>
    <message>
        <source>Arrows move from cell to cell. Esc to stop.</source>
        <translation>Die Pfeile gehen von Feld zu Feld. Esc beendet das.</translation>
    </message>
    <message>
        <source>Pull the paper to fold it. B, or Shift held, folds behind.</source>
        <translation>Zieh am Papier, um es zu falten. B oder gehaltenes Umschalt faltet nach hinten.</translation>
    </message>
    <message>
        <source>The right outline, but the wrong face shows inside the rims.</source>
        <translation>Der Umriss stimmt, aber innerhalb der Ränder liegt die falsche Seite oben.</translation>
    </message>
    <message>
        <source>Cut at line %2, and lose the part that lies %1.</source>
        <extracomment>%1 is a direction, such as &quot;to the left&quot;.</extracomment>
        <translation>An Linie %2 schneiden; der Teil %1 fällt weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to bring together.</source>
        <translation>
            <numerusform>Noch %n Linie.</numerusform>
            <numerusform>Noch %n Linien zusammenzubringen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match %1%.</source>
        <translation>Deckung %1 %.</translation>
    </message>
    <message numerus="yes">
        <source>That would leave %n line(s).</source>
        <translation>
            <numerusform>Dann bliebe %n Linie.</numerusform>
            <numerusform>Dann blieben %n Linien.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would lay paper to keep on paper to lose.</source>
        <translation>Dann läge Papier, das bleibt, auf Papier, das weg soll.</translation>
    </message>
    <message>
        <source>The edges lie on one line, but a cut along it would leave both kinds of paper on one side.</source>
        <translation>Die Kanten liegen auf einer Linie, aber ein Schnitt dort ließe beide Papierarten auf einer Seite.</translation>
    </message>
    <message>
        <source>Fold until one straight cut would take away all the striped paper.</source>
        <translation>Falte, bis ein gerader Schnitt alles gestreifte Papier wegnehmen würde.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Each striped place needs paper, there or at its mirror image.</source>
        <translation>Jede gestreifte Stelle braucht Papier, dort oder an ihrem Spiegelbild.</translation>
    </message>
    <message>
        <source>Paper must stay where the ghost is darker.</source>
        <translation>Wo der Schatten dunkler ist, muss Papier bleiben.</translation>
    </message>
    <message>
        <source>A dot is a face that must show, and a ring one that must lie underneath.</source>
        <translation>Ein Punkt ist eine Seite, die oben liegen muss, ein Ring eine, die unten liegen muss.</translation>
    </message>
    <message>
        <source>Folded on these lines, the paper would match %1%. Open another, or return to folding.</source>
        <translation>An diesen Linien gefaltet, würde das Papier zu %1 % passen. Öffne eine weitere oder kehre zum Falten zurück.</translation>
    </message>
</context>
<context>
    <name>NicknameField</name>
    <message>
        <source>The server keeps your nickname, and shows it only to the group’s members, with your stars, folds, hints and tries in the dailies. Members who have won a daily can watch how you folded it.</source>
        <translation>Der Server speichert deinen Spitznamen und zeigt ihn nur den Mitgliedern der Gruppe, mit deinen Sternen, Faltungen, Tipps und Versuchen in den Tagesrätseln. Wer ein Tagesrätsel gelöst hat, kann ansehen, wie du es gefaltet hast.</translation>
    </message>
    <message>
        <source>Your nickname</source>
        <translation>Dein Spitzname</translation>
    </message>
</context>
<context>
    <name>PackMerger</name>
    <message numerus="yes">
        <source>%n pack(s) had been changed on both sides. The backup’s version is kept as a pack of its own.</source>
        <translation>
            <numerusform>%n Paket wurde auf beiden Seiten geändert. Die Fassung aus der Sicherung bleibt als eigenes Paket erhalten.</numerusform>
            <numerusform>%n Pakete wurden auf beiden Seiten geändert. Die Fassungen aus der Sicherung bleiben als eigene Pakete erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>From a backup</source>
        <translation>Aus einer Sicherung</translation>
    </message>
    <message>
        <source>%1 (from a backup)</source>
        <translation>%1 (aus einer Sicherung)</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>This page is left empty for printing on both sides.</source>
        <translation>Diese Seite bleibt für den beidseitigen Druck leer.</translation>
    </message>
</context>
<context>
    <name>PlayNote</name>
    <message>
        <source>Hint: %1 Enter makes it.</source>
        <translation>Tipp: %1 Enter faltet so.</translation>
    </message>
    <message numerus="yes">
        <source>Hint: undo %n fold(s), back to the marked step.</source>
        <translation>
            <numerusform>Tipp: Nimm %n Faltung zurück, bis zum markierten Schritt.</numerusform>
            <numerusform>Tipp: Nimm %n Faltungen zurück, bis zum markierten Schritt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Then: %2</source>
        <translation>%1 Dann: %2</translation>
    </message>
    <message>
        <source>The paper fits, but cannot be folded on the marked line.</source>
        <translation>Das Papier passt, lässt sich aber an der markierten Linie nicht falten.</translation>
    </message>
    <message>
        <source>If you guessed right, the paper must first fit inside the ghost. What does not is shaded.</source>
        <translation>Stimmt deine Vermutung, muss das Papier erst in den Schatten passen. Was übersteht, ist dunkler.</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from earlier today still count here. They lapse at midnight, for attempts begun after it.</source>
        <translation>
            <numerusform>%n Tipp von heute zählt hier noch. Er verfällt um Mitternacht, für danach begonnene Anläufe.</numerusform>
            <numerusform>%n Tipps von heute zählen hier noch. Sie verfallen um Mitternacht, für danach begonnene Anläufe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from the day on which you began still count, until you win.</source>
        <translation>
            <numerusform>%n Tipp vom Tag, an dem du begonnen hast, zählt noch, bis du gewinnst.</numerusform>
            <numerusform>%n Tipps vom Tag, an dem du begonnen hast, zählen noch, bis du gewinnst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last fold: %1 The card shows the paper just before it.</source>
        <translation>Die letzte Faltung: %1 Die Karte zeigt das Papier kurz davor.</translation>
    </message>
    <message>
        <source>The paper no longer spans enough to fill this ghost.</source>
        <translation>Das Papier reicht nicht mehr weit genug, um diesen Schatten zu füllen.</translation>
    </message>
    <message>
        <source>The paper fits inside the ghost, but the striped places lack paper on both sides of their mirror.</source>
        <translation>Das Papier passt in den Schatten, aber den gestreiften Stellen fehlt auf beiden Seiten ihres Spiegels Papier.</translation>
    </message>
    <message>
        <source>The paper fits inside the ghost, and covers enough. Fold on the marked line.</source>
        <translation>Das Papier passt in den Schatten und bedeckt genug. Falte an der markierten Linie.</translation>
    </message>
</context>
<context>
    <name>ProfileFolder</name>
    <message>
        <source>that file is the profile itself</source>
        <translation>diese Datei ist das Profil selbst</translation>
    </message>
    <message>
        <source>the profile’s folder cannot be made</source>
        <translation>der Profilordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Your profile was missing.</source>
        <translation>Dein Profil fehlte.</translation>
    </message>
    <message>
        <source>the profile is damaged and cannot be moved</source>
        <translation>das Profil ist beschädigt und lässt sich nicht verschieben</translation>
    </message>
    <message>
        <source>Your profile was damaged, and has been set aside as %1.</source>
        <translation>Dein Profil war beschädigt und wurde als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>The automatic backup of %1 has been opened.</source>
        <translation>Die automatische Sicherung vom %1 wurde geöffnet.</translation>
    </message>
    <message>
        <source>There was no sound backup, so a new profile has been started.</source>
        <translation>Es gab keine intakte Sicherung, daher wurde ein neues Profil angelegt.</translation>
    </message>
    <message>
        <source>Your ranking identity was damaged, and has been recovered from a backup.</source>
        <translation>Deine Identität für die Ranglisten war beschädigt und wurde aus einer Sicherung wiederhergestellt.</translation>
    </message>
    <message>
        <source>Your ranking identity was damaged, and no backup has it. Join the server again, or restore a backup that has your key.</source>
        <translation>Deine Identität für die Ranglisten war beschädigt, und keine Sicherung enthält sie. Tritt dem Server erneut bei oder stelle eine Sicherung mit deinem Schlüssel wieder her.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Das ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>A file of this name is there already.</source>
        <translation>Eine Datei mit diesem Namen gibt es schon.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Ein Spieler braucht einen Namen.</translation>
    </message>
    <message>
        <source>A player’s name has at most %1 characters.</source>
        <translation>Ein Name hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>There is a player called “%1” already.</source>
        <translation>Es gibt schon einen Spieler namens „%1“.</translation>
    </message>
    <message>
        <source>Nothing can be saved in %1: %2</source>
        <translation>In %1 lässt sich nichts speichern: %2</translation>
    </message>
    <message>
        <source>The only player cannot be removed.</source>
        <translation>Der einzige Spieler lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>The player’s files cannot be moved to %1.</source>
        <translation>Die Dateien des Spielers lassen sich nicht nach %1 verschieben.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>SavedSession</name>
    <message>
        <source>Skipped.</source>
        <translation>Übersprungen.</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>%L1 of %L2 folded</source>
        <translation>%L1 von %L2 gefaltet</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>%1 Sterne</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>it needs a newer version of Orime</source>
        <translation>es braucht eine neuere Version von Orime</translation>
    </message>
</context>
<context>
    <name>SetCsv</name>
    <message>
        <source>Nickname</source>
        <translation>Spitzname</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Faltungen</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>won late</source>
        <translation>verspätet gelöst</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>angefangen</translation>
    </message>
</context>
<context>
    <name>SetMaking</name>
    <message>
        <source>A set holds up to %L1 puzzles, and these are %L2. Select some of them first.</source>
        <translation>Ein Set fasst bis zu %L1 Rätsel, und dies sind %L2. Wähle zuerst einige davon aus.</translation>
    </message>
</context>
<context>
    <name>SetWords</name>
    <message>
        <source>due today</source>
        <translation>bis heute</translation>
    </message>
    <message>
        <source>due tomorrow</source>
        <translation>bis morgen</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>was due %1</source>
        <translation>fällig seit %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>the format of a due date</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>%L1 of %L2 won</source>
        <translation>%L1 von %L2 gelöst</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>nicht versucht</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>angefangen</translation>
    </message>
    <message>
        <source>late</source>
        <translation>zu spät</translation>
    </message>
</context>
<context>
    <name>ShareCard</name>
    <message>
        <source>A free paper-folding puzzle for the PC</source>
        <translation>Ein freies Papierfaltspiel für den PC</translation>
    </message>
    <message>
        <source>Open this picture in Orime to play</source>
        <translation>Öffne dieses Bild in Orime und spiel los</translation>
    </message>
</context>
<context>
    <name>SheetTitles</name>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
</context>
<context>
    <name>SkipQuestion</name>
    <message>
        <source>Skip this puzzle?</source>
        <translation>Dieses Rätsel überspringen?</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>%1: this is a %2 file, not a puzzle file</source>
        <translation>%1: Das ist eine %2-Datei, keine Rätseldatei</translation>
    </message>
    <message>
        <source>the text is too long: the limit is %1 MiB</source>
        <translation>der Text ist zu lang: Die Grenze liegt bei %1 MiB</translation>
    </message>
    <message>
        <source>there is nothing to open</source>
        <translation>es gibt nichts zu öffnen</translation>
    </message>
    <message>
        <source>its puzzles need a newer version of Orime</source>
        <translation>die Rätsel darin brauchen eine neuere Version von Orime</translation>
    </message>
    <message>
        <source>the pack has no puzzles</source>
        <translation>das Paket enthält keine Rätsel</translation>
    </message>
    <message>
        <source>Opened together</source>
        <translation>Zusammen geöffnet</translation>
    </message>
    <message>
        <source>%1. A newer version of Orime may open it.</source>
        <translation>%1. Vielleicht kann eine neuere Version von Orime es öffnen.</translation>
    </message>
    <message>
        <source>%1: this is a picture (%2) in which no QR code of a puzzle can be read; if it shows a share code, type that</source>
        <translation>%1: Das ist ein Bild (%2), in dem kein QR-Code eines Rätsels zu lesen ist; wenn es einen Code zeigt, tipp diesen ein</translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>the left side</source>
        <translation>die linke Seite</translation>
    </message>
    <message>
        <source>the bottom left</source>
        <translation>den Teil unten links</translation>
    </message>
    <message>
        <source>the bottom</source>
        <translation>den unteren Teil</translation>
    </message>
    <message>
        <source>the bottom right</source>
        <translation>den Teil unten rechts</translation>
    </message>
    <message>
        <source>the right side</source>
        <translation>die rechte Seite</translation>
    </message>
    <message>
        <source>the top right</source>
        <translation>den Teil oben rechts</translation>
    </message>
    <message>
        <source>the top</source>
        <translation>den oberen Teil</translation>
    </message>
    <message>
        <source>the top left</source>
        <translation>den Teil oben links</translation>
    </message>
    <message>
        <source>Fold %1 over, at line %2 from its end.</source>
        <extracomment>%1 is a part of the paper, such as &quot;the top left&quot;.</extracomment>
        <translation>Falte %1 um, an Linie %2 vom Rand aus.</translation>
    </message>
    <message>
        <source>Fold %1 behind, at line %2 from its end, %3 mm in.</source>
        <translation>Falte %1 nach hinten, an Linie %2 vom Rand aus, bei %3 mm.</translation>
    </message>
    <message>
        <source>Fold %1 over in front, at line %2 from its end, %3 mm in.</source>
        <translation>Falte %1 nach vorn, an Linie %2 vom Rand aus, bei %3 mm.</translation>
    </message>
    <message>
        <source>Cut along the line, through all layers, and keep the tinted part.</source>
        <translation>Schneide entlang der Linie durch alle Lagen und behalte den getönten Teil.</translation>
    </message>
</context>
<context>
    <name>SuggestionTile</name>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>likeness %L1%</source>
        <translation>Ähnlichkeit %L1 %</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>%1, needs a look</source>
        <translation>%1, bitte ansehen</translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message>
        <source>the folder cannot be read</source>
        <translation>der Ordner ist nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) from an earlier version of Orime could not be read, and were left where they are. %1</source>
        <translation>
            <numerusform>%n Datei einer früheren Version von Orime war nicht lesbar und bleibt, wo sie ist. %1</numerusform>
            <numerusform>%n Dateien einer früheren Version von Orime waren nicht lesbar und bleiben, wo sie sind. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Level %L1-%L2</source>
        <comment>chapter, level</comment>
        <translation>Level %L1-%L2</translation>
    </message>
    <message>
        <source>not won yet</source>
        <translation>noch nicht gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Geteiltes Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>rating %L1</source>
        <translation>Wertung %L1</translation>
    </message>
    <message>
        <source>Rating %L1 (%2)</source>
        <translation>Wertung %L1 (%2)</translation>
    </message>
    <message>
        <source>Your rating will go from %L1 to %L2.</source>
        <translation>Deine Wertung geht von %L1 auf %L2.</translation>
    </message>
    <message>
        <source>no fold undone</source>
        <translation>nichts zurückgenommen</translation>
    </message>
    <message>
        <source>Puzzle %L1 of a set</source>
        <translation>Rätsel %L1 eines Sets</translation>
    </message>
</context>
<context>
    <name>orime::AboutDialog</name>
    <message>
        <source>Orime is free software, under the GNU GPL, version 3 or later, and comes with no warranty. German and Japanese are model-translated.</source>
        <translation>Orime ist freie Software unter der GNU GPL, Version 3 oder später, und kommt ohne Gewährleistung. Deutsch und Japanisch sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>It is built with these. Their full terms are in the documentation folder of the package.</source>
        <translation>Es baut auf diesen auf. Ihre vollständigen Bedingungen liegen im Dokumentationsordner des Pakets.</translation>
    </message>
    <message>
        <source>public domain</source>
        <translation>gemeinfrei</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>orime::ArchiveScreen</name>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>gewertet</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>month, year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>A tick marks a daily that counted: one won on its day or the next. Earlier days earn stars, but neither streak nor ranking.</source>
        <translation>Ein Haken zeigt ein Tagesrätsel, das zählt: am selben oder am nächsten Tag gelöst. Frühere Tage bringen Sterne, aber weder Serie noch Rang.</translation>
    </message>
</context>
<context>
    <name>orime::AttemptView</name>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ein Tipp wird gesucht …</translation>
    </message>
    <message>
        <source>A last crease touches the target without crossing it.</source>
        <translation>Die letzte Faltlinie berührt das Ziel, ohne es zu kreuzen.</translation>
    </message>
    <message>
        <source>That line misses the ghost.</source>
        <translation>Diese Linie verfehlt den Schatten.</translation>
    </message>
    <message>
        <source>Return to folding</source>
        <translation>Weiterfalten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Ghost: %1</source>
        <translation>Schatten: %1</translation>
    </message>
    <message>
        <source>That cannot have been a crease: the ghost needs an edge on it, and what stays must still fill the target.</source>
        <translation>Das kann keine Faltlinie gewesen sein: Der Schatten braucht dort eine Kante, und was bleibt, muss das Ziel noch füllen.</translation>
    </message>
    <message>
        <source>Paper is lacking at: %1</source>
        <translation>Papier fehlt hier: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>orime::BackupCard</name>
    <message>
        <source>Your progress</source>
        <translation>Dein Fortschritt</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern …</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen …</translation>
    </message>
    <message>
        <source>Back up your progress</source>
        <translation>Fortschritt sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>A backup is one file. It holds your private key too, so keep it to yourself.</source>
        <translation>Eine Sicherung ist eine Datei. Sie enthält auch deinen privaten Schlüssel, gib sie also nicht weiter.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>Nicht gesichert</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>It takes the place of your present progress, which is kept aside in the profile&apos;s folder.</source>
        <translation>Sie ersetzt deinen jetzigen Fortschritt, der im Profilordner aufbewahrt wird.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>Nicht wiederhergestellt</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert …</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Its stars, wins, dailies and packs are added to yours.</source>
        <translation>Ihre Sterne, Siege, Tagesrätsel und Pakete kommen zu deinen hinzu.</translation>
    </message>
    <message>
        <source>How to restore</source>
        <translation>Art der Wiederherstellung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt …</translation>
    </message>
    <message>
        <source>Restore this backup of “%1”?</source>
        <translation>Diese Sicherung von „%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Is this your own backup?</source>
        <translation>Ist das deine eigene Sicherung?</translation>
    </message>
    <message>
        <source>It holds a player’s key for %1.</source>
        <translation>Sie enthält einen Spielerschlüssel für %1.</translation>
    </message>
    <message>
        <source>It holds the key of “%1” on %2.</source>
        <translation>Sie enthält den Schlüssel von „%1“ auf %2.</translation>
    </message>
    <message>
        <source>If you take it, your dailies are sent as theirs, and you are in their groups.</source>
        <translation>Wenn du ihn übernimmst, werden deine Tagesrätsel unter diesem Namen gesendet, und du bist in dessen Gruppen.</translation>
    </message>
    <message>
        <source>Take the key</source>
        <translation>Schlüssel übernehmen</translation>
    </message>
    <message>
        <source>Leave the key out</source>
        <translation>Ohne den Schlüssel</translation>
    </message>
</context>
<context>
    <name>orime::Backups</name>
    <message>
        <source>Today’s automatic backup could not be made: %1.</source>
        <translation>Die heutige automatische Sicherung ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The profile cannot be backed up to %1: %2.</source>
        <translation>Das Profil lässt sich nicht nach %1 sichern: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be restored: %2.</source>
        <translation>%1 lässt sich nicht wiederherstellen: %2.</translation>
    </message>
</context>
<context>
    <name>orime::Board</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>orime::BoardVoice</name>
    <message>
        <source>Arrows start a crease. %1 speaks the target, %2 the paper, and %3 how they differ. %4 explores.</source>
        <translation>Die Pfeile beginnen eine Falte. %1 sagt das Ziel an, %2 das Papier und %3 den Unterschied. %4 erkundet.</translation>
    </message>
    <message>
        <source>%1 Underneath: %2</source>
        <translation>%1 Unterseite: %2</translation>
    </message>
    <message>
        <source>What you fold here becomes the target.</source>
        <translation>Was du hier faltest, wird zum Ziel.</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Paper: %1</source>
        <translation>Papier: %1</translation>
    </message>
</context>
<context>
    <name>orime::ChallengeDialog</name>
    <message>
        <source>Challenge</source>
        <translation>Herausfordern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Dealing five puzzles for the group…</source>
        <translation>Fünf Rätsel für die Gruppe werden erzeugt …</translation>
    </message>
    <message>
        <source>Challenge %1</source>
        <translation>Herausforderung %1</translation>
    </message>
</context>
<context>
    <name>orime::ChapterPanel</name>
    <message>
        <source>All chapters</source>
        <translation>Alle Kapitel</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Voriges Kapitel</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nächstes Kapitel</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Das ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>orime::DaysChart</name>
    <message>
        <source>Days with a win: %L1 of the last 7, %L2 of the last 30, and %L3 of the last 365.</source>
        <translation>Tage mit einem Sieg: %L1 der letzten 7, %L2 der letzten 30 und %L3 der letzten 365.</translation>
    </message>
</context>
<context>
    <name>orime::DealDialog</name>
    <message>
        <source>Deal new puzzles</source>
        <translation>Neue Rätsel austeilen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>From par</source>
        <translation>Von Par</translation>
    </message>
    <message>
        <source>To par</source>
        <translation>Bis Par</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>They go at the end of the pack, the lowest par first.</source>
        <translation>Sie kommen ans Ende des Pakets, das kleinste Par zuerst.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>Dealing… %1</source>
        <translation>Wird ausgeteilt … %1</translation>
    </message>
</context>
<context>
    <name>orime::Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>orime::DrawingCanvas</name>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>The arrow keys move, by half a cell with Shift. Space places a corner, picks one up or puts it down. Delete removes one.</source>
        <translation>Die Pfeiltasten bewegen, mit Umschalt um ein halbes Feld. Die Leertaste setzt eine Ecke, hebt sie auf oder legt sie ab. Entf entfernt eine.</translation>
    </message>
    <message>
        <source>Corner %L1 removed.</source>
        <translation>Ecke %L1 entfernt.</translation>
    </message>
    <message>
        <source>Corner %L1 of %L2.</source>
        <translation>Ecke %L1 von %L2.</translation>
    </message>
    <message>
        <source>Corner put down.</source>
        <translation>Ecke abgelegt.</translation>
    </message>
    <message>
        <source>Corner picked up.</source>
        <translation>Ecke aufgehoben.</translation>
    </message>
    <message>
        <source>Corner placed.</source>
        <translation>Ecke gesetzt.</translation>
    </message>
    <message>
        <source>x %L1, y %L2.</source>
        <translation>x %L1, y %L2.</translation>
    </message>
    <message>
        <source>Piece added.</source>
        <translation>Teil hinzugefügt.</translation>
    </message>
    <message>
        <source>Piece removed.</source>
        <translation>Teil entfernt.</translation>
    </message>
    <message>
        <source>A piece of the figure.</source>
        <translation>Ein Teil der Figur.</translation>
    </message>
    <message>
        <source>A piece that is left out.</source>
        <translation>Ein weggelassenes Teil.</translation>
    </message>
</context>
<context>
    <name>orime::DrawingScreen</name>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Eine Form zeichnen</translation>
    </message>
    <message>
        <source>Trace a picture…</source>
        <translation>Bild nachzeichnen …</translation>
    </message>
    <message>
        <source>Trace a picture</source>
        <translation>Bild nachzeichnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>In „Meine Rätsel“ abgelegt.</translation>
    </message>
    <message>
        <source>Drag a corner to move it, or double-click to remove it. Click an edge to add one.</source>
        <translation>Zieh eine Ecke, um sie zu verschieben; ein Doppelklick entfernt sie. Ein Klick auf eine Kante fügt eine hinzu.</translation>
    </message>
    <message>
        <source>The outline crosses itself at x %L1, y %L2.</source>
        <translation>Der Umriss kreuzt sich bei x %L1, y %L2.</translation>
    </message>
    <message>
        <source>The outline has more than %L1 corners.</source>
        <translation>Der Umriss hat mehr als %L1 Ecken.</translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>Abgelegt ✓</translation>
    </message>
    <message>
        <source>As you draw, the nearest shapes that can be folded appear here.</source>
        <translation>Während du zeichnest, erscheinen hier die ähnlichsten Formen, die sich falten lassen.</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)</source>
        <translation>Bilder (*.svg *.png *.jpg *.jpeg *.webp *.gif *.bmp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Use as a pattern to cut</source>
        <translation>Als Schnittmuster nehmen</translation>
    </message>
    <message>
        <source>Click a piece of the picture to add it or remove it. Drag a corner to move it.</source>
        <translation>Klicke auf ein Teil des Bildes, um es hinzuzufügen oder zu entfernen. Zieh eine Ecke, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Click to place corners, drag to sketch around a shape, or drop or paste a picture.</source>
        <translation>Klicke, um Ecken zu setzen, zieh, um eine Form zu umfahren, oder lege ein Bild hier ab oder füge es ein.</translation>
    </message>
</context>
<context>
    <name>orime::EditorScreen</name>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>1. Paint</source>
        <translation>1. Malen</translation>
    </message>
    <message>
        <source>2. Fold</source>
        <translation>2. Falten</translation>
    </message>
    <message>
        <source>Test-play</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle holds at most %n fold(s).</source>
        <translation>
            <numerusform>Ein Rätsel hat höchstens %n Faltung.</numerusform>
            <numerusform>Ein Rätsel hat höchstens %n Faltungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>Abgelegt ✓</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>In „Meine Rätsel“ abgelegt.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Replace your other puzzle?</source>
        <translation>Dein anderes Rätsel ersetzen?</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>My puzzles has this target already. Its name and folds would give way to these.</source>
        <translation>Unter „Meine Rätsel“ gibt es dieses Ziel schon. Sein Name und seine Faltungen würden ersetzt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Turned a quarter to the right.</source>
        <translation>Eine Vierteldrehung nach rechts.</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Left and right have changed places.</source>
        <translation>Links und rechts sind vertauscht.</translation>
    </message>
    <message>
        <source>Keep in the pack</source>
        <translation>Im Paket ablegen</translation>
    </message>
    <message>
        <source>Kept in the pack.</source>
        <translation>Im Paket abgelegt.</translation>
    </message>
    <message>
        <source>The pack has this target already. Its name and folds would give way to these.</source>
        <translation>Das Paket hat dieses Ziel schon. Sein Name und seine Faltungen würden durch diese ersetzt.</translation>
    </message>
    <message>
        <source>The last change is undone.</source>
        <translation>Die letzte Änderung ist rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The change is made again.</source>
        <translation>Die Änderung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Turned upside down.</source>
        <translation>Auf den Kopf gestellt.</translation>
    </message>
    <message>
        <source>The two arms have changed places.</source>
        <translation>Die beiden Arme sind vertauscht.</translation>
    </message>
    <message>
        <source>1. Fold</source>
        <translation>1. Falten</translation>
    </message>
    <message>
        <source>2. Cut</source>
        <translation>2. Schnitt</translation>
    </message>
</context>
<context>
    <name>orime::FigureShelves</name>
    <message>
        <source>Figures folded</source>
        <translation>Gefaltete Figuren</translation>
    </message>
</context>
<context>
    <name>orime::FoldPanel</name>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play on: %1</source>
        <translation>Weiterspielen: %1</translation>
    </message>
</context>
<context>
    <name>orime::GiveDialog</name>
    <message>
        <source>Give to a group</source>
        <translation>An eine Gruppe geben</translation>
    </message>
    <message>
        <source>Your groups</source>
        <translation>Deine Gruppen</translation>
    </message>
    <message>
        <source>Due date</source>
        <translation>Abgabetag</translation>
    </message>
    <message>
        <source>No due date</source>
        <translation>Ohne Frist</translation>
    </message>
    <message>
        <source>Due on</source>
        <translation>Fällig am</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>Each member finds %n puzzle(s) on their home screen.</source>
        <translation>
            <numerusform>Jedes Mitglied findet %n Rätsel auf seiner Startseite.</numerusform>
            <numerusform>Jedes Mitglied findet %n Rätsel auf seiner Startseite.</numerusform>
        </translation>
    </message>
    <message>
        <source>The set’s name</source>
        <translation>Name des Sets</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a due date</comment>
        <translation>ddd, d. MMMM</translation>
    </message>
</context>
<context>
    <name>orime::GroupCard</name>
    <message>
        <source>The group’s table</source>
        <translation>Die Tabelle der Gruppe</translation>
    </message>
    <message>
        <source>everyone ›</source>
        <translation>alle ›</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
</context>
<context>
    <name>orime::GroupSets</name>
    <message>
        <source>No sets yet. Challenge deals five puzzles for everyone. To give homework, open a pack in the Studio and choose “Give to a group…”.</source>
        <translation>Noch keine Sets. „Herausfordern“ erzeugt fünf Rätsel für alle. Für Hausaufgaben öffne im Studio ein Paket und wähle „An eine Gruppe geben …“.</translation>
    </message>
</context>
<context>
    <name>orime::GroupTables</name>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The group’s table</source>
        <translation>Die Tabelle der Gruppe</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a ranking’s day</comment>
        <translation>ddd, d. MMMM</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>the format of a week’s first and last day</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
</context>
<context>
    <name>orime::GroupsScreen</name>
    <message>
        <source>Your groups</source>
        <translation>Deine Gruppen</translation>
    </message>
    <message>
        <source>Make a group</source>
        <translation>Gruppe gründen</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Einladen …</translation>
    </message>
    <message>
        <source>Join a group</source>
        <translation>Gruppe beitreten</translation>
    </message>
    <message>
        <source>A table among friends</source>
        <translation>Eine Tabelle unter Freunden</translation>
    </message>
    <message>
        <source>Nickname…</source>
        <translation>Spitzname …</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>Verlassen …</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%n Mitglied</numerusform>
            <numerusform>%n Mitglieder</numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>Du bist %1</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausfordern</translation>
    </message>
    <message>
        <source>Deals five fresh puzzles for the whole group</source>
        <translation>Erzeugt fünf neue Rätsel für die ganze Gruppe</translation>
    </message>
    <message>
        <source>A group compares its members’ dailies, by the day and by the week, under nicknames that only they see. Its members can also give each other puzzles. Make one and send its invitation, or open an invitation that you were sent.</source>
        <translation>Eine Gruppe vergleicht die Tagesrätsel ihrer Mitglieder, nach Tag und Woche, unter Spitznamen, die nur sie sehen. Die Mitglieder können einander auch Rätsel stellen. Gründe eine und verschicke ihre Einladung, oder öffne eine Einladung, die du bekommen hast.</translation>
    </message>
    <message>
        <source>Manage…</source>
        <translation>Verwalten …</translation>
    </message>
    <message>
        <source>closed to new members</source>
        <translation>für neue Mitglieder geschlossen</translation>
    </message>
</context>
<context>
    <name>orime::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drag the paper to where it should land.</source>
        <translation>Ziehe das Papier dorthin, wo es landen soll.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Drag across the paper from outside, then choose a side.</source>
        <translation>Ziehe von außen über das Papier und wähle dann eine Seite.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Click the paper for the creases through that point, or a grid line to fold there.</source>
        <translation>Klicke auf das Papier für die Falten durch diesen Punkt, oder auf eine Rasterlinie, um dort zu falten.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Sauber</translation>
    </message>
    <message>
        <source>Open the target along the edge that you take for its last crease. The paper must fit inside that ghost, and cover each place or its mirror image. It is free.</source>
        <translation>Öffne das Ziel an der Kante, die du für die letzte Faltlinie hältst. Das Papier muss in diesen Schatten passen und jede Stelle oder ihr Spiegelbild bedecken. Das kostet nichts.</translation>
    </message>
    <message>
        <source>Three for par with no hint. Two for at most one more fold and one hint. Undo costs no star.</source>
        <translation>Drei für Par ohne Tipp. Zwei für höchstens eine Faltung mehr und einen Tipp. Zurücknehmen kostet keinen Stern.</translation>
    </message>
    <message>
        <source>Keys and more</source>
        <translation>Tasten und mehr</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Three stars, with no fold undone.</source>
        <translation>Drei Sterne, ohne eine Faltung zurückzunehmen.</translation>
    </message>
</context>
<context>
    <name>orime::HelpMeDialog</name>
    <message>
        <source>Watch the solution?</source>
        <translation>Die Lösung ansehen?</translation>
    </message>
    <message>
        <source>What would help?</source>
        <translation>Was würde helfen?</translation>
    </message>
    <message>
        <source>Next fold</source>
        <translation>Nächste Faltung</translation>
    </message>
    <message>
        <source>What to fold now, after any undoing.</source>
        <translation>Was jetzt zu falten ist, notfalls nach dem Zurücknehmen.</translation>
    </message>
    <message>
        <source>Last fold</source>
        <translation>Letzte Faltung</translation>
    </message>
    <message>
        <source>The last fold, and the paper just before it.</source>
        <translation>Die letzte Faltung und das Papier direkt davor.</translation>
    </message>
    <message>
        <source>Watch the solution</source>
        <translation>Lösung ansehen</translation>
    </message>
    <message>
        <source>Every fold, step by step.</source>
        <translation>Jede Faltung, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message numerus="yes">
        <source>Counts as %n hint(s) if you try again today: %1 at best.</source>
        <translation>
            <numerusform>Zählt als %n Tipp, wenn du es heute noch einmal versuchst: höchstens %1.</numerusform>
            <numerusform>Zählt als %n Tipps, wenn du es heute noch einmal versuchst: höchstens %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counts as %n hint(s): %1 at best.</source>
        <translation>
            <numerusform>Zählt als %n Tipp: höchstens %1.</numerusform>
            <numerusform>Zählt als %n Tipps: höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Free, since it can cost you no more stars here.</source>
        <translation>Kostenlos, denn hier kann es dich keinen Stern mehr kosten.</translation>
    </message>
    <message>
        <source>Free, since you have taken it already.</source>
        <translation>Kostenlos, denn du hast ihn schon genommen.</translation>
    </message>
    <message>
        <source>Working backwards is always free.</source>
        <translation>Rückwärts denken ist immer kostenlos.</translation>
    </message>
    <message>
        <source>It costs no more stars, but counts as giving up.</source>
        <translation>Kostet keine weiteren Sterne, gilt aber als Aufgeben.</translation>
    </message>
</context>
<context>
    <name>orime::HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Players: %1 is playing</source>
        <translation>Spieler: %1 spielt</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>orime::InvitationDialog</name>
    <message>
        <source>Join a group</source>
        <translation>Gruppe beitreten</translation>
    </message>
    <message>
        <source>You are invited to a group on %1.</source>
        <translation>Du bist in eine Gruppe auf %1 eingeladen.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Beitritt …</translation>
    </message>
    <message>
        <source>That takes you off %1, which is another server. Your key for it is kept, so you can go back.</source>
        <translation>Damit verlässt du %1, einen anderen Server. Dein Schlüssel dafür bleibt erhalten, du kannst also zurück.</translation>
    </message>
    <message>
        <source>You know this server as %1, and carry on as the same player.</source>
        <translation>Du kennst diesen Server als %1 und spielst als dieselbe Person weiter.</translation>
    </message>
    <message>
        <source>Join “%1”?</source>
        <translation>„%1“ beitreten?</translation>
    </message>
</context>
<context>
    <name>orime::InviteDialog</name>
    <message>
        <source>Invite to “%1”</source>
        <translation>In „%1“ einladen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Anyone who opens this invitation, or pastes it into Orime, can join the group and see its table. Players on this server can also type its code, %1.</source>
        <translation>Wer diese Einladung öffnet oder in Orime einfügt, kann der Gruppe beitreten und ihre Tabelle sehen. Wer auf diesem Server spielt, kann auch ihren Code tippen: %1.</translation>
    </message>
    <message>
        <source>This works only on this computer. To invite others, join the server by the name that they reach it by.</source>
        <translation>Das geht nur auf diesem Computer. Um andere einzuladen, tritt dem Server unter dem Namen bei, unter dem sie ihn erreichen.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>New players need the server’s join code too. The invitation carries what you enter here:</source>
        <translation>Neue Spieler brauchen auch den Beitrittscode des Servers. Die Einladung enthält, was du hier eingibst:</translation>
    </message>
    <message>
        <source>Copied. Send it to those whom you want in the group.</source>
        <translation>Kopiert. Schicke sie allen, die du in der Gruppe haben willst.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>%1 lässt sich nicht speichern: %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>The group is closed, so this works only once its owner opens it again.</source>
        <translation>Die Gruppe ist geschlossen. Die Einladung gilt erst, wenn sie wieder geöffnet wird.</translation>
    </message>
    <message>
        <source>The server’s join code</source>
        <translation>Beitrittscode des Servers</translation>
    </message>
</context>
<context>
    <name>orime::JoinDialog</name>
    <message>
        <source>Join a rankings server</source>
        <translation>Einem Ranglisten-Server beitreten</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>Serveradresse</translation>
    </message>
    <message>
        <source>The game sends a key made for this server alone, your moves in the dailies that count, from the last 30 days on, and your moves in ranked play.</source>
        <translation>Das Spiel sendet einen Schlüssel nur für diesen Server, deine Züge in gewerteten Tagesrätseln ab den letzten 30 Tagen und deine Züge im Wettkampf.</translation>
    </message>
    <message>
        <source>You can leave and erase your results at any time.</source>
        <translation>Du kannst jederzeit austreten und deine Ergebnisse löschen.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Beitritt …</translation>
    </message>
    <message>
        <source>It sends no name, and nothing of your levels, practice or packs. The server sees your network address, and shows your results to everyone under an alias that it makes up.</source>
        <translation>Es sendet keinen Namen und nichts von deinen Leveln, Übungen oder Paketen. Der Server sieht deine Netzwerkadresse und zeigt deine Ergebnisse allen unter einem Namen, den er sich ausdenkt.</translation>
    </message>
    <message>
        <source>Join as a new player</source>
        <translation>Neu beitreten</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>This is the server that you know as %1. You can carry on as the same player.</source>
        <translation>Das ist der Server, den du als %1 kennst. Du kannst unter demselben Namen weiterspielen.</translation>
    </message>
    <message>
        <source>The server’s join code</source>
        <translation>Beitrittscode des Servers</translation>
    </message>
    <message>
        <source>Paste the server’s address, or an invitation</source>
        <translation>Füge die Adresse des Servers oder eine Einladung ein</translation>
    </message>
</context>
<context>
    <name>orime::LeaveDialog</name>
    <message>
        <source>Leave and erase my results</source>
        <translation>Austreten und Ergebnisse löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Leave without erasing</source>
        <translation>Austreten, ohne zu löschen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Wird gelöscht …</translation>
    </message>
    <message>
        <source>%1 Your results may still be there.</source>
        <translation>%1 Deine Ergebnisse sind vielleicht noch dort.</translation>
    </message>
    <message>
        <source>%1 will erase your alias, nicknames, daily results, points and ratings for good. Your progress on this computer stays.</source>
        <translation>%1 löscht deinen Alias, deine Spitznamen, Tagesergebnisse, Punkte und Wertungen für immer. Dein Fortschritt auf diesem Computer bleibt.</translation>
    </message>
</context>
<context>
    <name>orime::LessonScreen</name>
    <message>
        <source>A short lesson</source>
        <translation>Eine kurze Lektion</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Lektion überspringen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>orime::LevelButton</name>
    <message>
        <source>clean</source>
        <translation>sauber</translation>
    </message>
</context>
<context>
    <name>orime::LocalPlayScreen</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Shared puzzle</source>
        <translation>Geteiltes Rätsel</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>not being saved</source>
        <translation>wird nicht gespeichert</translation>
    </message>
    <message>
        <source>Dealing a puzzle…</source>
        <translation>Ein Rätsel entsteht …</translation>
    </message>
    <message>
        <source>Copied. It gives nothing away, so paste it anywhere.</source>
        <translation>Kopiert. Es verrät nichts, du kannst es überall einfügen.</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Dein Bestwert: %1</translation>
    </message>
    <message>
        <source>Only the first attempt is rated, and only at My level</source>
        <translation>Nur der erste Anlauf wird gewertet, und nur bei „Mein Niveau“</translation>
    </message>
    <message>
        <source>The scene is complete, with %1 stars!</source>
        <translation>Die Szene ist fertig, mit %1 Sternen!</translation>
    </message>
    <message>
        <source>this puzzle is not rated</source>
        <translation>ohne Wertung</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
</context>
<context>
    <name>orime::MainWindow</name>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>orime::MapGrid</name>
    <message>
        <source>Chapters and packs</source>
        <translation>Kapitel und Pakete</translation>
    </message>
</context>
<context>
    <name>orime::MapScreen</name>
    <message>
        <source>All chapters</source>
        <translation>Alle Kapitel</translation>
    </message>
    <message>
        <source>Open a code or file…</source>
        <translation>Code oder Datei öffnen …</translation>
    </message>
</context>
<context>
    <name>orime::OnlinePage</name>
    <message>
        <source>Ranked</source>
        <translation>Wettkampf</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>These need a rankings server, which anyone can host. Nothing is sent until you join one.</source>
        <translation>Dafür braucht es einen Ranglisten-Server, den jeder betreiben kann. Bevor du beitrittst, wird nichts gesendet.</translation>
    </message>
    <message>
        <source>You are %1 on %2.</source>
        <translation>Du bist %1 auf %2.</translation>
    </message>
    <message>
        <source>fresh puzzles that score</source>
        <translation>Rätsel um Punkte</translation>
    </message>
    <message>
        <source>everyone’s results</source>
        <translation>die Ergebnisse aller</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>tables, challenges and homework</source>
        <translation>Tabellen, Duelle, Hausaufgaben</translation>
    </message>
</context>
<context>
    <name>orime::OpenDialog</name>
    <message>
        <source>Open a puzzle</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>Code, link or message</source>
        <translation>Code, Link oder Nachricht</translation>
    </message>
    <message>
        <source>Paste a code, a link, or a whole message with a code in it. You can also paste into the window, or drop a file on it, at any time.</source>
        <translation>Füge einen Code, einen Link oder eine ganze Nachricht mit einem Code ein. Du kannst auch jederzeit ins Fenster einfügen oder eine Datei darauf ziehen.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen …</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet …</translation>
    </message>
    <message>
        <source>The pack is open, but could not be kept</source>
        <translation>Das Paket ist offen, ließ sich aber nicht speichern</translation>
    </message>
    <message>
        <source>That could not be opened</source>
        <translation>Das ließ sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) of this pack will open in a newer version of Orime.</source>
        <translation>
            <numerusform>%n Rätsel dieses Pakets öffnet sich erst in einer neueren Version von Orime.</numerusform>
            <numerusform>%n Rätsel dieses Pakets öffnen sich erst in einer neueren Version von Orime.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more code(s) could not be read, for a typo or for want of a newer version.</source>
        <translation>
            <numerusform>%n weiterer Code ließ sich nicht lesen: Er hat einen Tippfehler oder braucht eine neuere Version.</numerusform>
            <numerusform>%n weitere Codes ließen sich nicht lesen: Sie haben Tippfehler oder brauchen eine neuere Version.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is open</source>
        <translation>Der Rest ist geöffnet</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>You have a pack of this name already. This copy has %L1 of its %L2 puzzles, and those keep their stars.</source>
        <translation>Du hast schon ein Paket dieses Namens. Diese Fassung enthält %L1 seiner %L2 Rätsel, und die behalten ihre Sterne.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Puzzles and cards (*.orime *.png *.jpg *.jpeg *.webp);;All files (*)</source>
        <translation>Rätsel und Karten (*.orime *.png *.jpg *.jpeg *.webp);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>orime::OwnerDialog</name>
    <message>
        <source>Manage “%1”</source>
        <translation>„%1“ verwalten</translation>
    </message>
    <message>
        <source>Rename the group…</source>
        <translation>Gruppe umbenennen …</translation>
    </message>
    <message>
        <source>Rename a member…</source>
        <translation>Mitglied umbenennen …</translation>
    </message>
    <message>
        <source>Remove a member…</source>
        <translation>Mitglied entfernen …</translation>
    </message>
    <message>
        <source>Hand the group over…</source>
        <translation>Gruppe übergeben …</translation>
    </message>
    <message>
        <source>The group is open: anyone with its invitation can join.</source>
        <translation>Die Gruppe ist offen: Wer ihre Einladung hat, kann beitreten.</translation>
    </message>
    <message>
        <source>The group is closed: nobody can join, even with an invitation.</source>
        <translation>Die Gruppe ist geschlossen: Niemand kann beitreten, auch nicht mit einer Einladung.</translation>
    </message>
    <message>
        <source>Close it to new members</source>
        <translation>Für Neue schließen</translation>
    </message>
    <message>
        <source>Open it to new members</source>
        <translation>Für Neue öffnen</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Rename the group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>The group’s name</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rename a member</source>
        <translation>Mitglied umbenennen</translation>
    </message>
    <message>
        <source>Their new nickname</source>
        <translation>Neuer Spitzname</translation>
    </message>
    <message>
        <source>Remove a member</source>
        <translation>Mitglied entfernen</translation>
    </message>
    <message>
        <source>Their results in the group’s sets are erased, and they cannot join again. The group gets a new code, so every invitation sent so far stops working.</source>
        <translation>Die Ergebnisse des Mitglieds in den Sets werden gelöscht, und es kann nicht wieder beitreten. Die Gruppe bekommt einen neuen Code, und alle bisherigen Einladungen verfallen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Hand the group over</source>
        <translation>Gruppe übergeben</translation>
    </message>
    <message>
        <source>The member whom you pick becomes its owner. You stay in it, and only they can hand it back.</source>
        <translation>Die Gruppe gehört dann dem Mitglied, das du wählst. Du bleibst in ihr, und nur dieses Mitglied kann sie dir zurückgeben.</translation>
    </message>
    <message>
        <source>Hand it over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
</context>
<context>
    <name>orime::PackList</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) · ★ %L1 / %L2</source>
        <translation>
            <numerusform>%Ln Rätsel · ★ %L1 / %L2</numerusform>
            <numerusform>%Ln Rätsel · ★ %L1 / %L2</numerusform>
        </translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
</context>
<context>
    <name>orime::PackModel</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Par %1 · difficulty %2</source>
        <translation>Par %1 · Schwierigkeit %2</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2, %n star(s)</source>
        <translation>
            <numerusform>%1, %2, %n Stern</numerusform>
            <numerusform>%1, %2, %n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PackScreen</name>
    <message>
        <source>Fold a puzzle of your own, and keep it here.</source>
        <translation>Falte ein eigenes Rätsel und lege es hier ab.</translation>
    </message>
    <message>
        <source>Share all…</source>
        <translation>Alle teilen …</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Rename the pack</source>
        <translation>Paket umbenennen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message>
        <source>Open in the studio</source>
        <translation>Im Studio öffnen</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>Zu Paket hinzufügen …</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Zu einem Paket hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>Neues Paket …</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Replace the pack’s puzzle?</source>
        <translation>Das Rätsel im Paket ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>This cannot be undone. Stars that you have won are kept.</source>
        <translation>Das lässt sich nicht rückgängig machen. Gewonnene Sterne bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This pack is empty.</source>
        <translation>Dieses Paket ist leer.</translation>
    </message>
    <message>
        <source>Fewer were dealt</source>
        <translation>Es wurden weniger ausgeteilt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added. The others would be too like those in the pack. A higher par has more.</source>
        <translation>
            <numerusform>%Ln Rätsel hinzugefügt. Die übrigen wären denen im Paket zu ähnlich. Ein höheres Par hat mehr.</numerusform>
            <numerusform>%Ln Rätsel hinzugefügt. Die übrigen wären denen im Paket zu ähnlich. Ein höheres Par hat mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a puzzle to move it. Press its circle to select several.</source>
        <translation>Zieh ein Rätsel, um es zu verschieben. Drück seinen Kreis, um mehrere auszuwählen.</translation>
    </message>
    <message>
        <source>Deal new puzzles…</source>
        <translation>Neue Rätsel austeilen …</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Rätsel hinzufügen …</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Remove these…</source>
        <translation>Diese entfernen …</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln puzzle(s)?</source>
        <translation>
            <numerusform>%Ln Rätsel entfernen?</numerusform>
            <numerusform>%Ln Rätsel entfernen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>See the answer?</source>
        <translation>Die Lösung sehen?</translation>
    </message>
    <message>
        <source>The studio shows this puzzle’s folds. That counts as watching its solution: two hints today.</source>
        <translation>Das Studio zeigt die Faltungen dieses Rätsels. Das zählt als Ansehen der Lösung: zwei Tipps für heute.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added.</source>
        <translation>
            <numerusform>%Ln Rätsel hinzugefügt.</numerusform>
            <numerusform>%Ln Rätsel hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That pack has such a target already, under another name or with other folds.</source>
        <translation>Das Paket hat ein solches Ziel schon, unter anderem Namen oder mit anderen Faltungen.</translation>
    </message>
    <message>
        <source>Give to a group…</source>
        <translation>An eine Gruppe geben …</translation>
    </message>
</context>
<context>
    <name>orime::PaintPage</name>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>Fewer columns</source>
        <translation>Weniger Spalten</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Mehr Spalten</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Fewer rows</source>
        <translation>Weniger Zeilen</translation>
    </message>
    <message>
        <source>More rows</source>
        <translation>Mehr Zeilen</translation>
    </message>
</context>
<context>
    <name>orime::PatternCanvas</name>
    <message>
        <source>Pattern to paint. The arrow keys move, and Space paints.</source>
        <translation>Muster zum Malen. Die Pfeiltasten bewegen, die Leertaste malt.</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up: to keep.</source>
        <translation>%L1 nach rechts, %L2 nach oben: bleibt.</translation>
    </message>
    <message>
        <source>%L1 across, %L2 up: to lose.</source>
        <translation>%L1 nach rechts, %L2 nach oben: soll weg.</translation>
    </message>
</context>
<context>
    <name>orime::PatternScreen</name>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Paint a pattern to cut</source>
        <translation>Ein Schnittmuster malen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>Kein Spiegel</translation>
    </message>
    <message>
        <source>1 mirror</source>
        <translation>1 Spiegel</translation>
    </message>
    <message>
        <source>2 mirrors</source>
        <translation>2 Spiegel</translation>
    </message>
    <message>
        <source>4 mirrors</source>
        <translation>4 Spiegel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Kept in My puzzles.</source>
        <translation>In „Meine Rätsel“ abgelegt.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message>
        <source>Kept ✓</source>
        <translation>Abgelegt ✓</translation>
    </message>
    <message>
        <source>Finding par…</source>
        <translation>Par wird gesucht …</translation>
    </message>
    <message>
        <source>This is the nearest pattern that has a way. Its par is %1.</source>
        <translation>Dies ist das ähnlichste Muster, das sich schneiden lässt. Sein Par ist %1.</translation>
    </message>
    <message>
        <source>No pattern yet</source>
        <translation>Noch kein Muster</translation>
    </message>
    <message>
        <source>Paint stripes on what is to be cut away, and leave some paper to keep.</source>
        <translation>Male Streifen auf das, was weg soll, und lass etwas Papier übrig.</translation>
    </message>
    <message>
        <source>It falls apart</source>
        <translation>Es zerfällt</translation>
    </message>
    <message>
        <source>The paper to keep must be one piece, joined along edges.</source>
        <translation>Das Papier, das bleibt, muss ein Stück sein und an Kanten zusammenhängen.</translation>
    </message>
    <message>
        <source>Not a puzzle</source>
        <translation>Kein Rätsel</translation>
    </message>
    <message>
        <source>One cut makes this with no fold. Paint some more.</source>
        <translation>Ein Schnitt genügt hier ohne Faltung. Male noch etwas.</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>No fold brings a slanted edge onto an upright or level one. Use only squares, or only diamonds.</source>
        <translation>Keine Faltung bringt eine schräge Kante auf eine senkrechte oder waagerechte. Nimm nur Quadrate oder nur Rauten.</translation>
    </message>
    <message>
        <source>Every way of folding has been tried, and none lets one cut make this.</source>
        <translation>Jede Art zu falten wurde versucht, und bei keiner genügt ein Schnitt.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>This pattern is too intricate to search to the end.</source>
        <translation>Dieses Muster ist zu verwickelt, um es bis zum Ende zu durchsuchen.</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>One cut makes this, and no fewer folds will do.</source>
        <translation>Ein Schnitt genügt dafür, und mit weniger Faltungen geht es nicht.</translation>
    </message>
    <message>
        <source>Use the nearest</source>
        <translation>Das ähnlichste nehmen</translation>
    </message>
</context>
<context>
    <name>orime::PickDialog</name>
    <message>
        <source>Add your puzzles, or levels</source>
        <translation>Eigene Rätsel oder Level hinzufügen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add %L1</source>
        <translation>%L1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>orime::PlayBar</name>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Einen Schritt weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Back to my paper</source>
        <translation>Zurück zu meinem Papier</translation>
    </message>
    <message>
        <source>The target, with no ghost</source>
        <translation>Das Ziel ohne Schatten</translation>
    </message>
    <message numerus="yes">
        <source>The ghost %n fold(s) back</source>
        <translation>
            <numerusform>Der Schatten %n Faltung zurück</numerusform>
            <numerusform>Der Schatten %n Faltungen zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Review fold %1</source>
        <translation>Rückblick auf Faltung %1</translation>
    </message>
</context>
<context>
    <name>orime::PlayOnScreen</name>
    <message>
        <source>Playing on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Nothing here is scored or saved</source>
        <translation>Hier wird nichts gewertet oder gespeichert</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
</context>
<context>
    <name>orime::PlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
</context>
<context>
    <name>orime::PlaySession</name>
    <message>
        <source>Looking for a way on from your paper…</source>
        <translation>Suche einen Weg von deinem Papier aus …</translation>
    </message>
</context>
<context>
    <name>orime::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Each player has their own progress, puzzles and ranking.</source>
        <translation>Jeder Spieler hat eigenen Fortschritt, eigene Rätsel und einen eigenen Rang.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Ein neuer Spieler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1, playing now</source>
        <translation>%1, spielt gerade</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Als %1 spielen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Their progress is set aside on this computer, and not deleted. Results on a server stay there.</source>
        <translation>Der Fortschritt wird auf diesem Computer beiseitegelegt und nicht gelöscht. Ergebnisse auf einem Server bleiben dort.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>orime::PracticeCard</name>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>endless, at par %L1</source>
        <translation>endlos, mit Par %L1</translation>
    </message>
    <message>
        <source>endless, at your level</source>
        <translation>endlos, auf deinem Niveau</translation>
    </message>
    <message>
        <source>%1 rating</source>
        <translation>Wertung: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>orime::PracticeScreen</name>
    <message>
        <source>My level</source>
        <translation>Mein Niveau</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>One fresh puzzle after another</source>
        <translation>Ein neues Rätsel nach dem anderen</translation>
    </message>
    <message numerus="yes">
        <source>Every puzzle can be won in %n fold(s), and no fewer.</source>
        <translation>
            <numerusform>Jedes Rätsel ist mit %n Faltung zu lösen, nicht mit weniger.</numerusform>
            <numerusform>Jedes Rätsel ist mit %n Faltungen zu lösen, nicht mit weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Finding a good one…</source>
        <translation>Ein gutes wird gesucht …</translation>
    </message>
    <message>
        <source>Par %L1 for now. It follows your rating, which rises with stars and clean wins.</source>
        <translation>Vorerst Par %L1. Es folgt deiner Wertung, die mit Sternen und sauberen Siegen steigt.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A puzzle waits for you. Win it or skip it, and the next is dealt.</source>
        <translation>Ein Rätsel wartet auf dich. Löse oder überspringe es, dann kommt das nächste.</translation>
    </message>
    <message>
        <source>Only My level is rated.</source>
        <translation>Nur „Mein Niveau“ wird gewertet.</translation>
    </message>
    <message>
        <source>Only the square is rated.</source>
        <translation>Nur das Quadrat wird gewertet.</translation>
    </message>
</context>
<context>
    <name>orime::PuzzleGrid</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Now number %L1.</source>
        <translation>Jetzt Nummer %L1.</translation>
    </message>
</context>
<context>
    <name>orime::PuzzleLibrary</name>
    <message>
        <source>My puzzles</source>
        <translation>Meine Rätsel</translation>
    </message>
    <message>
        <source>Unnamed pack</source>
        <translation>Paket ohne Namen</translation>
    </message>
    <message>
        <source>Opened puzzles</source>
        <translation>Geöffnete Rätsel</translation>
    </message>
    <message>
        <source>A change to a pack could not be saved: %1</source>
        <translation>Eine Änderung an einem Paket konnte nicht gespeichert werden: %1</translation>
    </message>
</context>
<context>
    <name>orime::RankedLobby</name>
    <message>
        <source>The open puzzle’s target</source>
        <translation>Das Ziel des offenen Rätsels</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The server deals a fresh puzzle, checks every fold and gives the hints. A day’s first five in each mode score 10 × par × stars.</source>
        <translation>Der Server teilt ein neues Rätsel aus, prüft jede Faltung und gibt die Tipps. Die ersten fünf des Tages je Modus bringen 10 × Par × Sterne.</translation>
    </message>
    <message>
        <source>Your open puzzle</source>
        <translation>Dein offenes Rätsel</translation>
    </message>
    <message>
        <source>Dealing another uses this one up.</source>
        <translation>Ein neues Rätsel lässt dieses verfallen.</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>Deal: %1</source>
        <translation>Austeilen: %1</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>Wettkampf</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left to score today
The next has par %2</source>
        <translation>Heute zählen noch %1
Das nächste hat Par %2</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1 Neuer Versuch …</translation>
    </message>
    <message>
        <source>Your open puzzle needs a newer version of Orime. Update to play it, or deal another.</source>
        <translation>Dein offenes Rätsel braucht eine neuere Version von Orime. Aktualisiere, um es zu spielen, oder lass dir ein anderes geben.</translation>
    </message>
    <message>
        <source>Everyone’s ratings</source>
        <translation>Die Wertungen aller</translation>
    </message>
    <message>
        <source>not rated yet</source>
        <translation>noch ohne Wertung</translation>
    </message>
    <message numerus="yes">
        <source>%n played</source>
        <comment>ranked puzzles</comment>
        <translation>
            <numerusform>%n gespielt</numerusform>
            <numerusform>%n gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s five are dealt. More count for your rating alone.</source>
        <translation>Die fünf von heute sind ausgeteilt. Weitere zählen nur für deine Wertung.</translation>
    </message>
</context>
<context>
    <name>orime::RankedScreen</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rangliste</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Trying again…</source>
        <translation>%1 Neuer Versuch …</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Wird ausgeteilt …</translation>
    </message>
    <message>
        <source>Worth up to %1 · %2 in all</source>
        <translation>Bis zu %1 · %2 insgesamt</translation>
    </message>
    <message>
        <source>Ranked · %1</source>
        <translation>Wettkampf · %1</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) won</source>
        <translation>
            <numerusform>%n Punkt gewonnen</numerusform>
            <numerusform>%n Punkte gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 in all</source>
        <translation>%1 · insgesamt %2</translation>
    </message>
    <message>
        <source>For your rating alone · %1 in all</source>
        <translation>Nur für deine Wertung · insgesamt %1</translation>
    </message>
</context>
<context>
    <name>orime::RankedSession</name>
    <message>
        <source>Paused. %1 Trying again…</source>
        <translation>Pause. %1 Neuer Versuch …</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Wird ausgeteilt …</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ein Tipp wird gesucht …</translation>
    </message>
</context>
<context>
    <name>orime::RankingSummary</name>
    <message>
        <source>Earlier day</source>
        <translation>Tag davor</translation>
    </message>
    <message>
        <source>Later day</source>
        <translation>Tag danach</translation>
    </message>
    <message>
        <source>Players by result</source>
        <translation>Spielende nach Ergebnis</translation>
    </message>
    <message>
        <source>Points come from ranked play: 10 × par × stars for each of a day’s first five puzzles.</source>
        <translation>Punkte gibt es im Wettkampf: 10 × Par × Sterne für jedes der ersten fünf Rätsel eines Tages.</translation>
    </message>
    <message>
        <source>The day’s target</source>
        <translation>Das Ziel des Tages</translation>
    </message>
    <message>
        <source>ddd d MMMM</source>
        <comment>the format of a ranking’s day</comment>
        <translation>ddd, d. MMMM</translation>
    </message>
    <message>
        <source>Points this week</source>
        <translation>Punkte dieser Woche</translation>
    </message>
    <message>
        <source>Points of all time</source>
        <translation>Punkte insgesamt</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>+1 fold</source>
        <translation>+1 Faltung</translation>
    </message>
    <message>
        <source>+2 folds</source>
        <translation>+2 Faltungen</translation>
    </message>
    <message>
        <source>+3 or more</source>
        <translation>+3 oder mehr</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A rating follows the stars of each ranked puzzle, and how hard it was. The table lists those who have played %1 or more.</source>
        <translation>Die Wertung folgt den Sternen jedes Wettkampfrätsels und seiner Schwierigkeit. In der Tabelle steht, wer mindestens %1 gespielt hat.</translation>
    </message>
</context>
<context>
    <name>orime::RankingsScreen</name>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The best players</source>
        <translation>Die Besten</translation>
    </message>
    <message>
        <source>Your rank</source>
        <translation>Dein Platz</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Change server</source>
        <translation>Server wechseln</translation>
    </message>
    <message>
        <source>Leave and erase my results</source>
        <translation>Austreten und Ergebnisse löschen</translation>
    </message>
    <message>
        <source>Win a ranked puzzle to appear here.</source>
        <translation>Gewinne ein Rätsel im Wettkampf, um hier zu stehen.</translation>
    </message>
    <message>
        <source>Win a daily on its own day to appear here.</source>
        <translation>Gewinne ein Tagesrätsel an seinem Tag, um hier zu stehen.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Not known while offline.</source>
        <translation>Offline nicht bekannt.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Places %L1 to %L2</source>
        <translation>Plätze %L1 bis %L2</translation>
    </message>
    <message>
        <source>Play %1 ranked puzzles of this mode to appear here.</source>
        <translation>Spiele %1 Wettkampfrätsel dieses Modus, um hier zu erscheinen.</translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n Faltung</numerusform>
            <numerusform>%n Faltungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RatingCard</name>
    <message>
        <source>Practice rating: %1</source>
        <translation>Übungswertung: %1</translation>
    </message>
    <message numerus="yes">
        <source>after %n puzzle(s)</source>
        <translation>
            <numerusform>nach %n Rätsel</numerusform>
            <numerusform>nach %n Rätseln</numerusform>
        </translation>
    </message>
    <message>
        <source>where everyone starts</source>
        <translation>hier fangen alle an</translation>
    </message>
</context>
<context>
    <name>orime::RatingChart</name>
    <message>
        <source>From %L1 on %2 to %L3 now. Lowest %L4, highest %L5.</source>
        <translation>Von %L1 am %2 auf jetzt %L3. Tiefstwert %L4, Höchstwert %L5.</translation>
    </message>
</context>
<context>
    <name>orime::RecentCard</name>
    <message>
        <source>Recent attempts</source>
        <translation>Letzte Versuche</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>orime::ReferenceCards</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Before the last fold</source>
        <translation>Vor der letzten Faltung</translation>
    </message>
</context>
<context>
    <name>orime::ReplayView</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>That is the target, exactly.</source>
        <translation>Das ist genau das Ziel.</translation>
    </message>
</context>
<context>
    <name>orime::ResultLine</name>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Well folded</source>
        <translation>Gut gefaltet</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n Faltung</numerusform>
            <numerusform>%n Faltungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean: every try was right</source>
        <translation>Sauber: Jeder Versuch saß</translation>
    </message>
    <message>
        <source>%1 taken back</source>
        <translation>%1 zurückgenommen</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>not scored</source>
        <translation>nicht gewertet</translation>
    </message>
</context>
<context>
    <name>orime::ReviewScreen</name>
    <message>
        <source>As it was folded</source>
        <translation>So wurde gefaltet</translation>
    </message>
    <message>
        <source>A better fold</source>
        <translation>Eine bessere Faltung</translation>
    </message>
    <message>
        <source>No fold was made.</source>
        <translation>Es wurde nicht gefaltet.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Looking at fold %1…</source>
        <translation>Faltung %1 wird geprüft …</translation>
    </message>
    <message>
        <source>The search proves it, but there is no simple reason to show.</source>
        <translation>Die Suche beweist es, aber einen einfachen Grund gibt es nicht zu zeigen.</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
</context>
<context>
    <name>orime::Router</name>
    <message>
        <source>“%1” has been removed</source>
        <translation>„%1“ wurde entfernt</translation>
    </message>
    <message>
        <source>Their files are now in %1.</source>
        <translation>Die Dateien liegen jetzt in %1.</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>About your progress</source>
        <translation>Zu deinem Fortschritt</translation>
    </message>
    <message>
        <source>The server no longer knows you. You can join it as a new player.</source>
        <translation>Der Server kennt dich nicht mehr. Du kannst ihm neu beitreten.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place of the home screen</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Switch anyway</source>
        <translation>Trotzdem wechseln</translation>
    </message>
    <message>
        <source>Your latest progress is not saved</source>
        <translation>Dein letzter Fortschritt ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your profile cannot be written to just now. If you stay, the game keeps trying. If you leave, what you have done since then may be lost.</source>
        <translation>Dein Profil lässt sich gerade nicht beschreiben. Wenn du bleibst, versucht es das Spiel weiter. Wenn du gehst, kann verloren gehen, was du seitdem getan hast.</translation>
    </message>
    <message>
        <source>These cannot be given as a set</source>
        <translation>Daraus lässt sich kein Set machen</translation>
    </message>
    <message>
        <source>You were removed from “%1”</source>
        <translation>Du wurdest aus „%1“ entfernt</translation>
    </message>
    <message>
        <source>Its owner has removed you, so you no longer see its tables and sets. Your own stars and progress are kept.</source>
        <translation>Die Leitung der Gruppe hat dich entfernt, darum siehst du ihre Tabellen und Sets nicht mehr. Deine Sterne und dein Fortschritt bleiben erhalten.</translation>
    </message>
    <message>
        <source>These moves cannot be reviewed</source>
        <translation>Diese Züge lassen sich nicht durchgehen</translation>
    </message>
</context>
<context>
    <name>orime::ScoreTable</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>No rank</source>
        <translation>Ohne Rang</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Watch the folds</source>
        <translation>Faltungen ansehen</translation>
    </message>
</context>
<context>
    <name>orime::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück zur vorigen Seite</translation>
    </message>
</context>
<context>
    <name>orime::SetGrid</name>
    <message>
        <source>The set’s table</source>
        <translation>Tabelle des Sets</translation>
    </message>
</context>
<context>
    <name>orime::SetGridModel</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>%L1 won</source>
        <comment>how many members</comment>
        <translation>%L1 × gelöst</translation>
    </message>
    <message>
        <source>%1, puzzle %2: %3</source>
        <translation>%1, Rätsel %2: %3</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
</context>
<context>
    <name>orime::SetList</name>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
</context>
<context>
    <name>orime::SetPuzzles</name>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>best known %L1</source>
        <translation>bisher bestes %L1</translation>
    </message>
</context>
<context>
    <name>orime::SetScreen</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Einladen …</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern …</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>Das ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Your moves in this set are sent to the group. Whoever gave it can watch them, and so can each member who has won that puzzle.</source>
        <translation>Deine Züge in diesem Set werden an die Gruppe gesendet. Ansehen kann sie, wer das Set gestellt hat, und jedes Mitglied, das das Rätsel gelöst hat.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>needs a newer Orime</source>
        <translation>braucht ein neueres Orime</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Press a result to watch its folds.</source>
        <translation>Wähle ein Ergebnis, um seine Faltungen anzusehen.</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Der Server wird gefragt …</translation>
    </message>
    <message>
        <source>Your own latest results will be sent later.</source>
        <translation>Deine neuesten Ergebnisse werden später gesendet.</translation>
    </message>
    <message>
        <source>These folds cannot be shown.</source>
        <translation>Diese Faltungen lassen sich nicht zeigen.</translation>
    </message>
    <message>
        <source>Erase “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>The set goes from the group, with every member’s results in it. This cannot be undone.</source>
        <translation>Das Set verschwindet aus der Gruppe, mit den Ergebnissen aller Mitglieder. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
</context>
<context>
    <name>orime::SettingsScreen</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>Zinnober</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Matcha</source>
        <translation>Matcha</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Leise</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>About Orime</source>
        <translation>Über Orime</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>In high contrast</source>
        <translation>Bei hohem Kontrast</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>This screen has no room for larger text.</source>
        <translation>Dieser Bildschirm hat keinen Platz für größere Schrift.</translation>
    </message>
</context>
<context>
    <name>orime::ShareDialog</name>
    <message>
        <source>Share and export</source>
        <translation>Teilen und exportieren</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>a page size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Copied. Whoever has it can paste it into Orime.</source>
        <translation>Kopiert. Wer es hat, kann es in Orime einfügen.</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Pages to print</source>
        <translation>Seiten zum Drucken</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>Rätseldatei</translation>
    </message>
    <message>
        <source>Picture card</source>
        <translation>Bildkarte</translation>
    </message>
    <message>
        <source>Origami model</source>
        <translation>Origami-Modell</translation>
    </message>
    <message>
        <source>Crease pattern</source>
        <translation>Faltmuster</translation>
    </message>
    <message>
        <source>Saving… Closing this stops it.</source>
        <translation>Wird gespeichert … Schließen bricht ab.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>This cannot be shared yet</source>
        <translation>Das lässt sich noch nicht teilen</translation>
    </message>
    <message numerus="yes">
        <source>Solve it in at most %n fold(s) first.</source>
        <translation>
            <numerusform>Löse es zuerst mit höchstens %n Faltung.</numerusform>
            <numerusform>Löse es zuerst mit höchstens %n Faltungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>Mit Lösungen</translation>
    </message>
    <message>
        <source>Without answers</source>
        <translation>Ohne Lösungen</translation>
    </message>
    <message>
        <source>Answers only</source>
        <translation>Nur Lösungen</translation>
    </message>
    <message>
        <source>Save the answers too?</source>
        <translation>Auch die Lösungen speichern?</translation>
    </message>
    <message numerus="yes">
        <source>This file shows how to fold %Ln puzzle(s) that you did not make. That counts as watching the solution: two hints today, for each puzzle.</source>
        <translation>
            <numerusform>Diese Datei zeigt, wie man %Ln Rätsel faltet, das nicht von dir ist. Das zählt als Ansehen der Lösung: zwei Tipps für heute.</numerusform>
            <numerusform>Diese Datei zeigt, wie man %Ln Rätsel faltet, die nicht von dir sind. Das zählt als Ansehen der Lösung: zwei Tipps für heute, je Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>What to save</source>
        <translation>Was gespeichert wird</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Six to a page</source>
        <translation>Sechs pro Seite</translation>
    </message>
    <message>
        <source>Sheets to cut out</source>
        <translation>Blätter zum Ausschneiden</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>to cut out</source>
        <translation>zum Ausschneiden</translation>
    </message>
    <message>
        <source>worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>with answers</source>
        <translation>mit Lösungen</translation>
    </message>
</context>
<context>
    <name>orime::SheetCanvas</name>
    <message>
        <source>Sheet to paint. The arrow keys move, and Space paints.</source>
        <translation>Blatt zum Bemalen. Die Pfeiltasten bewegen, die Leertaste malt.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>orime::SheetChoice</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
</context>
<context>
    <name>orime::SideSwitch</name>
    <message>
        <source>Where folds go</source>
        <translation>Wohin gefaltet wird</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Nach vorn</translation>
    </message>
</context>
<context>
    <name>orime::SkippedScreen</name>
    <message>
        <source>The puzzle that you skipped</source>
        <translation>Das übersprungene Rätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
</context>
<context>
    <name>orime::SlipLine</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Fold %1, which is marked, put par out of reach.</source>
        <translation>Mit der markierten Faltung %1 war Par nicht mehr erreichbar.</translation>
    </message>
    <message>
        <source>You took back the marked try at fold %1, which would have missed par.</source>
        <translation>Den markierten Versuch für Faltung %1, der Par verfehlt hätte, hast du zurückgenommen.</translation>
    </message>
</context>
<context>
    <name>orime::StatisticsScreen</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Days played</source>
        <translation>Gespielte Tage</translation>
    </message>
    <message>
        <source>Folds over par</source>
        <translation>Faltungen über Par</translation>
    </message>
    <message>
        <source>Puzzles won</source>
        <translation>Gelöste Rätsel</translation>
    </message>
    <message>
        <source>With three stars</source>
        <translation>Mit drei Sternen</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>%L1 over</source>
        <translation>%L1 darüber</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>%L1 or more over</source>
        <translation>%L1 oder mehr</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Saubere Siege</translation>
    </message>
    <message>
        <source>%L1 of %L2 figures folded</source>
        <translation>%L1 von %L2 Figuren gefaltet</translation>
    </message>
    <message>
        <source>What you fold will stand here</source>
        <translation>Was du faltest, steht später hier</translation>
    </message>
    <message>
        <source>%1 stars</source>
        <translation>%1 Sterne</translation>
    </message>
    <message>
        <source>%L1 of %L2 scenes finished</source>
        <translation>%L1 von %L2 Szenen vollendet</translation>
    </message>
</context>
<context>
    <name>orime::StatusLine</name>
    <message>
        <source>%1 tried</source>
        <translation>%1 versucht</translation>
    </message>
    <message>
        <source>match %1%</source>
        <translation>Deckung %1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n Faltung</numerusform>
            <numerusform>%n Faltungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in reach</source>
        <translation>
            <numerusform>%n Stern erreichbar</numerusform>
            <numerusform>%n Sterne erreichbar</numerusform>
        </translation>
    </message>
    <message>
        <source>best known %L1</source>
        <translation>bisher bestes %L1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Linie</numerusform>
            <numerusform>%n Linien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::StepStrip</name>
    <message>
        <source>The flat sheet</source>
        <translation>Das flache Blatt</translation>
    </message>
    <message>
        <source>After fold %1</source>
        <translation>Nach Faltung %1</translation>
    </message>
</context>
<context>
    <name>orime::StreakLine</name>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>The next dailies come in %1 h %2 min</source>
        <translation>Die nächsten Tagesrätsel kommen in %1 Std. %2 Min.</translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
</context>
<context>
    <name>orime::StudioScreen</name>
    <message>
        <source>Open a code or file…</source>
        <translation>Code oder Datei öffnen …</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>Neues Paket …</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Make a %1 puzzle</source>
        <translation>Neues Rätsel: %1</translation>
    </message>
    <message>
        <source>Draw a shape</source>
        <translation>Eine Form zeichnen</translation>
    </message>
    <message>
        <source>Fold a puzzle</source>
        <translation>Ein Rätsel falten</translation>
    </message>
    <message>
        <source>Paint a pattern to cut</source>
        <translation>Ein Schnittmuster malen</translation>
    </message>
</context>
<context>
    <name>orime::SuggestionCard</name>
    <message>
        <source>Nearest shapes</source>
        <translation>Die nächsten Formen</translation>
    </message>
    <message>
        <source>Looking for nearer ones…</source>
        <translation>Nähere werden gesucht …</translation>
    </message>
    <message>
        <source>These are the nearest found.</source>
        <translation>Das sind die nächsten gefundenen.</translation>
    </message>
    <message>
        <source>The nearest shape: %1.</source>
        <translation>Die nächste Form: %1.</translation>
    </message>
    <message>
        <source>Nothing comes close. Try a bolder, simpler shape.</source>
        <translation>Nichts kommt dem nahe. Versuch eine kräftigere, einfachere Form.</translation>
    </message>
</context>
<context>
    <name>orime::SyncStatus</name>
    <message>
        <source>The server no longer knows you.</source>
        <translation>Der Server kennt dich nicht mehr.</translation>
    </message>
    <message>
        <source>Your result of %1 was refused. %2</source>
        <translation>Dein Ergebnis vom %1 wurde abgelehnt. %2</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) will be sent later. %1</source>
        <translation>
            <numerusform>%n Ergebnis wird später gesendet. %1</numerusform>
            <numerusform>%n Ergebnisse werden später gesendet. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Neu beitreten</translation>
    </message>
    <message>
        <source>%1 refused</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 ausstehend</translation>
    </message>
    <message>
        <source>Online results: %1</source>
        <translation>Online-Ergebnisse: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) will be sent once the server has that mode.</source>
        <translation>
            <numerusform>%n Ergebnis wird gesendet, sobald der Server diesen Modus hat.</numerusform>
            <numerusform>%n Ergebnisse werden gesendet, sobald der Server diesen Modus hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe …</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>%1 kept for later</source>
        <translation>%1 aufgehoben</translation>
    </message>
    <message>
        <source>A result in a set was refused. %1</source>
        <translation>Ein Ergebnis in einem Set wurde abgelehnt. %1</translation>
    </message>
    <message>
        <source>Results sent</source>
        <translation>Ergebnisse gesendet</translation>
    </message>
    <message>
        <source>Only dailies that count, sets and ranked play are sent.</source>
        <translation>Gesendet werden nur gewertete Tagesrätsel, Sets und der Wettkampf.</translation>
    </message>
</context>
<context>
    <name>orime::TodayCard</name>
    <message>
        <source>a step up</source>
        <translation>schwerer</translation>
    </message>
    <message>
        <source>a big step up</source>
        <translation>viel schwerer</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>noch nicht gespielt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Earlier days ›</source>
        <translation>Frühere Tage ›</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>orime::TreeView</name>
    <message>
        <source>Every fold that was made</source>
        <translation>Alle gemachten Faltungen</translation>
    </message>
</context>
<context>
    <name>orime::UndersideCard</name>
    <message>
        <source>Underside</source>
        <translation>Unterseite</translation>
    </message>
</context>
<context>
    <name>orime::VerdictCard</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>See the shorter way</source>
        <translation>Kürzeren Weg zeigen</translation>
    </message>
    <message>
        <source>No folds yet</source>
        <translation>Noch nicht gefaltet</translation>
    </message>
    <message>
        <source>Whatever you fold becomes the target.</source>
        <translation>Was du faltest, wird zum Ziel.</translation>
    </message>
    <message>
        <source>Finding par…</source>
        <translation>Par wird gesucht …</translation>
    </message>
    <message numerus="yes">
        <source>You used %n fold(s).</source>
        <translation>
            <numerusform>Du hast %n Faltung gebraucht.</numerusform>
            <numerusform>Du hast %n Faltungen gebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Best known: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>Difficulty %1 of 100.</source>
        <translation>Schwierigkeit %1 von 100.</translation>
    </message>
    <message>
        <source>There may be a shorter way.</source>
        <translation>Vielleicht geht es kürzer.</translation>
    </message>
    <message numerus="yes">
        <source>The same target in %n fold(s)</source>
        <translation>
            <numerusform>Dasselbe Ziel mit %n Faltung</numerusform>
            <numerusform>Dasselbe Ziel mit %n Faltungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep my folds</source>
        <translation>Meine Faltungen behalten</translation>
    </message>
    <message>
        <source>Use these folds</source>
        <translation>Diese übernehmen</translation>
    </message>
    <message>
        <source>No cut yet</source>
        <translation>Noch kein Schnitt</translation>
    </message>
    <message>
        <source>Fold as you like, and then cut. What opens is the pattern.</source>
        <translation>Falte, wie du magst, und schneide dann. Was sich öffnet, ist das Muster.</translation>
    </message>
    <message>
        <source>Not a puzzle</source>
        <translation>Kein Rätsel</translation>
    </message>
    <message>
        <source>The paper that is kept falls into pieces. Try another cut.</source>
        <translation>Das Papier, das bleibt, zerfällt in Stücke. Versuche einen anderen Schnitt.</translation>
    </message>
    <message>
        <source>One cut makes this with no fold. Try another cut.</source>
        <translation>Ein Schnitt genügt hier ohne Faltung. Versuche einen anderen Schnitt.</translation>
    </message>
</context>
<context>
    <name>orime::Writer</name>
    <message numerus="yes">
        <source>%n saved record(s) could not be read and had to be set aside. The rest of your progress is safe.</source>
        <translation>
            <numerusform>%n gespeicherter Eintrag war unlesbar und wurde beiseitegelegt. Der Rest deines Fortschritts ist sicher.</numerusform>
            <numerusform>%n gespeicherte Einträge waren unlesbar und wurden beiseitegelegt. Der Rest deines Fortschritts ist sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your stars, dailies, packs and open puzzles are being written into it again.</source>
        <translation>Deine Sterne, Tagesrätsel, Pakete und offenen Rätsel werden erneut hineingeschrieben.</translation>
    </message>
    <message>
        <source>Your progress is being saved again.</source>
        <translation>Dein Fortschritt wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>This profile comes from a newer version of Orime, and has been left untouched. You can play, but nothing is saved until you update.</source>
        <translation>Dieses Profil stammt aus einer neueren Version von Orime und bleibt unverändert. Du kannst spielen, aber bis zum Update wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Your progress is not being saved (%1). The disk may be full or read-only. You can play on, and it will be saved once the disk takes it.</source>
        <translation>Dein Fortschritt wird nicht gespeichert (%1). Der Datenträger ist vielleicht voll oder schreibgeschützt. Du kannst weiterspielen; gespeichert wird, sobald es wieder geht.</translation>
    </message>
</context>
<context>
    <name>orime::client::Address</name>
    <message>
        <source>That is too long to be a server’s address.</source>
        <translation>Das ist zu lang für eine Serveradresse.</translation>
    </message>
    <message>
        <source>The address must begin with https. Plain HTTP is not private.</source>
        <translation>Die Adresse muss mit https beginnen. Einfaches HTTP ist nicht vertraulich.</translation>
    </message>
    <message>
        <source>That is not a server’s address. One looks like https://example.org:8443/</source>
        <translation>Das ist keine Serveradresse. Eine sieht so aus: https://example.org:8443/</translation>
    </message>
    <message>
        <source>The address is cut short or mistyped: it should end in #sha256= and 64 digits and letters.</source>
        <translation>Die Adresse ist unvollständig oder vertippt: Sie endet auf #sha256= und 64 Ziffern und Buchstaben.</translation>
    </message>
</context>
<context>
    <name>orime::client::Answer</name>
    <message>
        <source>On the server, these folds do not solve the puzzle.</source>
        <translation>Auf dem Server lösen diese Faltungen das Rätsel nicht.</translation>
    </message>
    <message>
        <source>That day has not begun yet. Is this computer’s date right?</source>
        <translation>Dieser Tag hat noch nicht begonnen. Stimmt das Datum dieses Computers?</translation>
    </message>
    <message>
        <source>The server no longer takes results for that day.</source>
        <translation>Der Server nimmt für diesen Tag keine Ergebnisse mehr an.</translation>
    </message>
    <message>
        <source>The server no longer knows you.</source>
        <translation>Der Server kennt dich nicht mehr.</translation>
    </message>
    <message>
        <source>The server is busy.</source>
        <translation>Der Server ist ausgelastet.</translation>
    </message>
    <message>
        <source>The server says: %1</source>
        <translation>Der Server meldet: %1</translation>
    </message>
    <message>
        <source>The answer (HTTP %1) is not that of an Orime server. A proxy may be in the way.</source>
        <translation>Die Antwort (HTTP %1) stammt nicht von einem Orime-Server. Vielleicht steht ein Proxy im Weg.</translation>
    </message>
    <message>
        <source>This server takes new players only with its join code. Ask its host for the present one.</source>
        <translation>Dieser Server nimmt neue Spieler nur mit seinem Beitrittscode auf. Frag nach dem aktuellen.</translation>
    </message>
    <message>
        <source>Nobody in the group has that nickname any more.</source>
        <translation>Niemand in der Gruppe hat diesen Spitznamen noch.</translation>
    </message>
    <message>
        <source>The group is full: it has %1 members.</source>
        <translation>Die Gruppe ist voll: sie hat %1 Mitglieder.</translation>
    </message>
    <message>
        <source>You are in %1 groups, which is the limit. Leave one first.</source>
        <translation>Du bist in %1 Gruppen, mehr geht nicht. Verlasse zuerst eine.</translation>
    </message>
    <message>
        <source>That nickname is taken. Pick another.</source>
        <translation>Dieser Spitzname ist vergeben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>There is no such group, or it has a new code, or it is closed to you. Ask its owner for a new invitation.</source>
        <translation>Diese Gruppe gibt es nicht, oder sie hat einen neuen Code, oder sie nimmt dich nicht auf. Bitte ihre Leitung um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Only the group’s owner can do that.</source>
        <translation>Das kann nur, wem die Gruppe gehört.</translation>
    </message>
    <message>
        <source>Win this puzzle yourself first. Then you can watch how the others folded it.</source>
        <translation>Löse dieses Rätsel zuerst selbst. Dann kannst du ansehen, wie die anderen es gefaltet haben.</translation>
    </message>
    <message>
        <source>The group has %1 sets, which is the limit. Erase one first.</source>
        <translation>Die Gruppe hat %1 Sets, mehr geht nicht. Lösche zuerst eines.</translation>
    </message>
</context>
<context>
    <name>orime::client::Client</name>
    <message>
        <source>You have joined this server before, as %1.</source>
        <translation>Du bist diesem Server schon beigetreten, als er %1 hieß.</translation>
    </message>
    <message>
        <source>Your key cannot be saved, since nothing can be written to your profile just now.</source>
        <translation>Dein Schlüssel kann nicht gespeichert werden, weil sich dein Profil gerade nicht beschreiben lässt.</translation>
    </message>
</context>
<context>
    <name>orime::client::Groups</name>
    <message>
        <source>A name or nickname needs from 1 to %1 characters, on one line.</source>
        <translation>Ein Name oder Spitzname braucht 1 bis %1 Zeichen in einer Zeile.</translation>
    </message>
</context>
<context>
    <name>orime::client::Invitation</name>
    <message>
        <source>The invitation is cut short or mistyped. Copy the whole of it, or ask for it again.</source>
        <translation>Die Einladung ist abgeschnitten oder vertippt. Kopiere sie ganz oder lass sie dir noch einmal schicken.</translation>
    </message>
</context>
<context>
    <name>orime::client::Transport</name>
    <message>
        <source>The server’s certificate cannot be trusted, so nothing was sent. Is the end of the address missing?</source>
        <translation>Dem Zertifikat des Servers ist nicht zu trauen, daher wurde nichts gesendet. Fehlt das Ende der Adresse?</translation>
    </message>
    <message>
        <source>The server’s certificate is not the one in the address, so nothing was sent.</source>
        <translation>Das Zertifikat des Servers ist nicht das aus der Adresse, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The server cannot be reached.</source>
        <translation>Der Server ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>No secure connection to the server can be made, so nothing was sent.</source>
        <translation>Zum Server kommt keine sichere Verbindung zustande, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The proxy %1 asks for a name and password.</source>
        <translation>Der Proxy %1 verlangt Name und Passwort.</translation>
    </message>
    <message>
        <source>The server cannot be reached through the proxy %1.</source>
        <translation>Der Server ist über den Proxy %1 nicht erreichbar.</translation>
    </message>
</context>
</TS>
