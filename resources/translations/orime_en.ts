<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>It leaves too much paper. A fold at most halves it, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>It leaves too much paper. A fold at most halves it, and only %n fold may follow.</numerusform>
            <numerusform>It leaves too much paper. A fold at most halves it, and only %n folds may follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves %1 lines. A fold at most halves them, and only %n fold(s) may follow.</source>
        <translation>
            <numerusform>It leaves %1 lines. A fold at most halves them, and only %n fold may follow.</numerusform>
            <numerusform>It leaves %1 lines. A fold at most halves them, and only %n folds may follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n more fold(s) can win.</source>
        <translation>
            <numerusform>Then %n more fold can win.</numerusform>
            <numerusform>Then %n more folds can win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n fold(s), par %1</source>
        <translation>
            <numerusform>%n fold, par %1</numerusform>
            <numerusform>%n folds, par %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>%n-day streak</numerusform>
            <numerusform>%n-day streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a shape with %n corner(s)</source>
        <translation>
            <numerusform>a shape with %n corner</numerusform>
            <numerusform>a shape with %n corners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) differ.</source>
        <translation>
            <numerusform>%n cell differs.</numerusform>
            <numerusform>%n cells differ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GroupRows</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n fold</numerusform>
            <numerusform>%n folds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>The right size, but %n cell(s) with a cross differ from the target.</source>
        <translation>
            <numerusform>The right size, but %n cell with a cross differs from the target.</numerusform>
            <numerusform>The right size, but %n cells with a cross differ from the target.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to bring together.</source>
        <translation>
            <numerusform>%n line is left.</numerusform>
            <numerusform>%n lines to bring together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would leave %n line(s).</source>
        <translation>
            <numerusform>That would leave %n line.</numerusform>
            <numerusform>That would leave %n lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackMerger</name>
    <message numerus="yes">
        <source>%n pack(s) had been changed on both sides. The backup’s version is kept as a pack of its own.</source>
        <translation>
            <numerusform>%n pack had been changed on both sides. The backup’s version is kept as a pack of its own.</numerusform>
            <numerusform>%n packs had been changed on both sides. The backup’s versions are kept as packs of their own.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayNote</name>
    <message numerus="yes">
        <source>Hint: undo %n fold(s), back to the marked step.</source>
        <translation>
            <numerusform>Hint: undo %n fold, back to the marked step.</numerusform>
            <numerusform>Hint: undo %n folds, back to the marked step.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from earlier today still count here. They lapse at midnight, for attempts begun after it.</source>
        <translation>
            <numerusform>%n hint from earlier today still counts here. It lapses at midnight, for attempts begun after it.</numerusform>
            <numerusform>%n hints from earlier today still count here. They lapse at midnight, for attempts begun after it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from the day on which you began still count, until you win.</source>
        <translation>
            <numerusform>%n hint from the day on which you began still counts, until you win.</numerusform>
            <numerusform>%n hints from the day on which you began still count, until you win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Upgrade</name>
    <message numerus="yes">
        <source>%n file(s) from an earlier version of Orime could not be read, and were left where they are. %1</source>
        <translation>
            <numerusform>%n file from an earlier version of Orime could not be read, and was left where it is. %1</numerusform>
            <numerusform>%n files from an earlier version of Orime could not be read, and were left where they are. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::EditorScreen</name>
    <message numerus="yes">
        <source>A puzzle holds at most %n fold(s).</source>
        <translation>
            <numerusform>A puzzle holds at most %n fold.</numerusform>
            <numerusform>A puzzle holds at most %n folds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::GiveDialog</name>
    <message numerus="yes">
        <source>Each member finds %n puzzle(s) on their home screen.</source>
        <translation>
            <numerusform>Each member finds %n puzzle on their home screen.</numerusform>
            <numerusform>Each member finds %n puzzles on their home screen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::GroupsScreen</name>
    <message numerus="yes">
        <source>%n member(s)</source>
        <translation>
            <numerusform>%n member</numerusform>
            <numerusform>%n members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::HelpMeDialog</name>
    <message numerus="yes">
        <source>Counts as %n hint(s) if you try again today: %1 at best.</source>
        <translation>
            <numerusform>Counts as %n hint if you try again today: %1 at best.</numerusform>
            <numerusform>Counts as %n hints if you try again today: %1 at best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counts as %n hint(s): %1 at best.</source>
        <translation>
            <numerusform>Counts as %n hint: %1 at best.</numerusform>
            <numerusform>Counts as %n hints: %1 at best.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::OpenDialog</name>
    <message numerus="yes">
        <source>%n puzzle(s) of this pack will open in a newer version of Orime.</source>
        <translation>
            <numerusform>%n puzzle of this pack will open in a newer version of Orime.</numerusform>
            <numerusform>%n puzzles of this pack will open in a newer version of Orime.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more code(s) could not be read, for a typo or for want of a newer version.</source>
        <translation>
            <numerusform>%n more code could not be read, for a typo or for want of a newer version.</numerusform>
            <numerusform>%n more codes could not be read, for a typo or for want of a newer version.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PackList</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) · ★ %L1 / %L2</source>
        <translation>
            <numerusform>%Ln puzzle · ★ %L1 / %L2</numerusform>
            <numerusform>%Ln puzzles · ★ %L1 / %L2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PackModel</name>
    <message numerus="yes">
        <source>%1, %2, %n star(s)</source>
        <translation>
            <numerusform>%1, %2, %n star</numerusform>
            <numerusform>%1, %2, %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PackScreen</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added. The others would be too like those in the pack. A higher par has more.</source>
        <translation>
            <numerusform>%Ln puzzle added. The others would be too like those in the pack. A higher par has more.</numerusform>
            <numerusform>%Ln puzzles added. The others would be too like those in the pack. A higher par has more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln puzzle(s)?</source>
        <translation>
            <numerusform>Remove %Ln puzzle?</numerusform>
            <numerusform>Remove %Ln puzzles?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) added.</source>
        <translation>
            <numerusform>%Ln puzzle added.</numerusform>
            <numerusform>%Ln puzzles added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PlayBar</name>
    <message numerus="yes">
        <source>The ghost %n fold(s) back</source>
        <translation>
            <numerusform>The ghost %n fold back</numerusform>
            <numerusform>The ghost %n folds back</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PracticeScreen</name>
    <message numerus="yes">
        <source>Every puzzle can be won in %n fold(s), and no fewer.</source>
        <translation>
            <numerusform>Every puzzle can be won in %n fold, and no fewer.</numerusform>
            <numerusform>Every puzzle can be won in %n folds, and no fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::PuzzleGrid</name>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RankedLobby</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n played</source>
        <comment>ranked puzzles</comment>
        <translation>
            <numerusform>%n played</numerusform>
            <numerusform>%n played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RankedScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) won</source>
        <translation>
            <numerusform>%n point won</numerusform>
            <numerusform>%n points won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RankingSummary</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RankingsScreen</name>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n fold</numerusform>
            <numerusform>%n folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::RatingCard</name>
    <message numerus="yes">
        <source>after %n puzzle(s)</source>
        <translation>
            <numerusform>after %n puzzle</numerusform>
            <numerusform>after %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::ResultLine</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n fold</numerusform>
            <numerusform>%n folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::ScoreTable</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::ShareDialog</name>
    <message numerus="yes">
        <source>Solve it in at most %n fold(s) first.</source>
        <translation>
            <numerusform>Solve it in at most %n fold first.</numerusform>
            <numerusform>Solve it in at most %n folds first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This file shows how to fold %Ln puzzle(s) that you did not make. That counts as watching the solution: two hints today, for each puzzle.</source>
        <translation>
            <numerusform>This file shows how to fold %Ln puzzle that you did not make. That counts as watching the solution: two hints today.</numerusform>
            <numerusform>This file shows how to fold %Ln puzzles that you did not make. That counts as watching the solution: two hints today, for each puzzle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::StatusLine</name>
    <message numerus="yes">
        <source>%n fold(s)</source>
        <translation>
            <numerusform>%n fold</numerusform>
            <numerusform>%n folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) in reach</source>
        <translation>
            <numerusform>%n star in reach</numerusform>
            <numerusform>%n stars in reach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::SyncStatus</name>
    <message numerus="yes">
        <source>%n result(s) will be sent later. %1</source>
        <translation>
            <numerusform>%n result will be sent later. %1</numerusform>
            <numerusform>%n results will be sent later. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) will be sent once the server has that mode.</source>
        <translation>
            <numerusform>%n result will be sent once the server has that mode.</numerusform>
            <numerusform>%n results will be sent once the server has that mode.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::VerdictCard</name>
    <message numerus="yes">
        <source>You used %n fold(s).</source>
        <translation>
            <numerusform>You used %n fold.</numerusform>
            <numerusform>You used %n folds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same target in %n fold(s)</source>
        <translation>
            <numerusform>The same target in %n fold</numerusform>
            <numerusform>The same target in %n folds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orime::Writer</name>
    <message numerus="yes">
        <source>%n saved record(s) could not be read and had to be set aside. The rest of your progress is safe.</source>
        <translation>
            <numerusform>%n saved record could not be read and had to be set aside. The rest of your progress is safe.</numerusform>
            <numerusform>%n saved records could not be read and had to be set aside. The rest of your progress is safe.</numerusform>
        </translation>
    </message>
</context>
</TS>
