<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AttemptSet</name>
    <message>
        <source>Survived %1 of %2</source>
        <translation>%2回中%1回生存</translation>
    </message>
    <message>
        <source>A perfect set!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Better than the set before.</source>
        <translation>前のセットより好成績です。</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>スコアの中央値</translation>
    </message>
    <message>
        <source>This is your first set at this drill.</source>
        <translation>このドリルで初めてのセットです。</translation>
    </message>
    <message>
        <source>The set before: survived %1 of %2, median %3.</source>
        <translation>前のセット：%2回中%1回生存、中央値%3。</translation>
    </message>
    <message>
        <source>See the set</source>
        <translation>セットの結果</translation>
    </message>
    <message>
        <source>Next attempt</source>
        <translation>次の挑戦</translation>
    </message>
    <message>
        <source>attempt %1 of %2</source>
        <translation>%2回中%1回目</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>attempt %1</source>
        <translation>%1回目</translation>
    </message>
</context>
<context>
    <name>BackupCopy</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Rightwell history.</source>
        <translation>%1 はRightwellの履歴のバックアップではありません。</translation>
    </message>
    <message>
        <source>%1 cannot be copied to the temporary folder: %2</source>
        <translation>%1 を一時フォルダーにコピーできません: %2</translation>
    </message>
    <message>
        <source>Its settings cannot be read.</source>
        <translation>含まれる設定を読み込めません。</translation>
    </message>
    <message>
        <source>%1 already exists, and has been left as it is.</source>
        <translation>%1 はすでに存在します。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>%1 is the history itself, not a backup.</source>
        <translation>%1 は履歴そのもので、バックアップではありません。</translation>
    </message>
    <message>
        <source>the disk is full, or the file is read-only</source>
        <translation>ディスクがいっぱいか、ファイルが読み取り専用です</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>The turning point</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>ピース %1</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Best move</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Accuracy for %1: %2, and %3 after the transition.</source>
        <translation>精度（%1基準）: %2、トランジション後は%3。</translation>
    </message>
    <message>
        <source>Accuracy for %1: %2.</source>
        <translation>精度（%1基準）: %2。</translation>
    </message>
    <message>
        <source>A console recording has no buttons, so each cause is only what probably happened.</source>
        <translation>実機の録画にはボタン入力がないため、原因はいずれも推定です。</translation>
    </message>
    <message>
        <source>stopped short</source>
        <translation>移動が足りない</translation>
    </message>
    <message>
        <source>one column too far</source>
        <translation>1列行きすぎ</translation>
    </message>
    <message>
        <source>turned wrongly</source>
        <translation>回転ミス</translation>
    </message>
    <message>
        <source>started late</source>
        <translation>動き出しの遅れ</translation>
    </message>
    <message>
        <source>no DAS since piece %1</source>
        <translation>%1個目からDAS切れ</translation>
    </message>
    <message>
        <source>a missed tuck or spin</source>
        <translation>差し込み・回転入れの失敗</translation>
    </message>
    <message>
        <source>%1: probably %2</source>
        <translation>%1: おそらく%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It is a tuck.</source>
        <translation>差し込みを使います。</translation>
    </message>
    <message>
        <source>It is a spin.</source>
        <translation>回転入れを使います。</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>%1/%2 Hz</source>
        <translation>%1/%2 Hz</translation>
    </message>
    <message>
        <source>hung on the stack</source>
        <translation>地形に引っかかった</translation>
    </message>
    <message>
        <source>Choosing places</source>
        <translation>置き場所の選択</translation>
    </message>
    <message>
        <source>better for %1</source>
        <translation>より良い手 (%1)</translation>
    </message>
    <message>
        <source>probably meant</source>
        <translation>おそらく狙った位置</translation>
    </message>
    <message>
        <source>meant</source>
        <translation>狙った位置</translation>
    </message>
    <message>
        <source>The move played risks a top-out, and costs you about %1 points.</source>
        <translation>実際の手はゲームオーバーの危険があり、約%1点の損です。</translation>
    </message>
    <message>
        <source>The move played costs you about %1 points.</source>
        <translation>実際の手は約%1点の損です。</translation>
    </message>
    <message>
        <source>The move played hardly changes your chance.</source>
        <translation>この手は達成率をほとんど変えません。</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of winning.</source>
        <translation>この手で勝率が約%1下がります。</translation>
    </message>
    <message>
        <source>The move played takes about %1 off your chance of reaching your goal.</source>
        <translation>この手で目標の達成率が約%1下がります。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A practice trainer for classic Tetris.</source>
        <translation>クラシックテトリスの練習ツールです。</translation>
    </message>
    <message>
        <source>Start at once: transition, pace, free or qualifier.</source>
        <translation>すぐに開始します: transition、pace、free、qualifier のいずれか。</translation>
    </message>
    <message>
        <source>With --play, the start level, 0-255.</source>
        <translation>--play での開始レベル（0-255）。</translation>
    </message>
    <message>
        <source>A .replay or .ngf file to open in Review.</source>
        <translation>レビューで開く .replay または .ngf ファイル。</translation>
    </message>
    <message>
        <source>--play must be transition, pace, free or qualifier.</source>
        <translation>--play には transition、pace、free、qualifier のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>不要な引数 &apos;%1&apos; があります。</translation>
    </message>
    <message>
        <source>--level needs --play, and a whole number from 0 to 255.</source>
        <translation>--level は --play と併用し、0から255の整数を指定してください。</translation>
    </message>
    <message>
        <source>See rightwell --help.</source>
        <translation>rightwell --help を参照してください。</translation>
    </message>
    <message>
        <source>Show an error at start-up in a dialog, as the menu entry does.</source>
        <translation>メニューから起動したときと同じように、起動時のエラーをダイアログで表示します。</translation>
    </message>
    <message>
        <source>--code needs --host or --join.</source>
        <translation>--code には --host か --join が必要です。</translation>
    </message>
    <message>
        <source>Give only one of --host, --join, --play and a file.</source>
        <translation>--host、--join、--play、ファイルは、どれか1つだけ指定してください。</translation>
    </message>
    <message>
        <source>--host needs an address of this machine and a port, such as %1.</source>
        <translation>--host には %1 のように、このマシンのアドレスとポートが必要です。</translation>
    </message>
    <message>
        <source>--join needs the host&apos;s address and port, such as %1.</source>
        <translation>--join には %1 のように、ホストのアドレスとポートが必要です。</translation>
    </message>
    <message>
        <source>--code needs from 1 to %1 characters.</source>
        <translation>--code は1〜%1文字にしてください。</translation>
    </message>
    <message>
        <source>Host the match that you played last, over a link.</source>
        <translation>最後にプレイした対戦を、通信対戦でホストします。</translation>
    </message>
    <message>
        <source>Join a match that a friend hosts.</source>
        <translation>フレンドがホストする対戦に参加します。</translation>
    </message>
    <message>
        <source>With --host or --join, the code that lets the friend in.</source>
        <translation>--host や --join と一緒に使う、参加用のコードです。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--%1 needs one of the letters TJZOSLI.</source>
        <translation>--%1 には TJZOSLI のうち1文字を指定してください。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Playing game %1 of %2</source>
        <translation>ゲームをプレイ中 %1/%2</translation>
    </message>
    <message>
        <source>Frames until the next piece can be acted on.</source>
        <translation>次のミノに対応できるまでのフレーム数。</translation>
    </message>
    <message>
        <source>Print a TSV row for each frame of a replay.</source>
        <translation>リプレイを1フレーム1行のTSVで出力します。</translation>
    </message>
    <message>
        <source>Print each game&apos;s statistics.</source>
        <translation>各ゲームの統計を出力します。</translation>
    </message>
    <message>
        <source>Print a JSON array.</source>
        <translation>JSON配列で出力します。</translation>
    </message>
    <message>
        <source>Print the game of nothing but Tetrises, uncapped, as TSV.</source>
        <translation>テトリスだけで消した場合のゲームを、スコア上限なしでTSV出力します。</translation>
    </message>
    <message>
        <source>The rules: nes, gb or dx.</source>
        <translation>ルール: nes、gb、dx のいずれか。</translation>
    </message>
    <message>
        <source>The start level: 0-255 for nes, otherwise 0-9.</source>
        <translation>開始レベル: nes は0-255、それ以外は0-9。</translation>
    </message>
    <message>
        <source>Stop at this line count.</source>
        <translation>このライン数で終了します。</translation>
    </message>
    <message>
        <source>The games are your own, and count towards your bests.</source>
        <translation>自分のゲームとして扱い、自己ベストの対象にします。</translation>
    </message>
    <message>
        <source>Print the history, oldest game first, or write a file for each game.</source>
        <translation>履歴を古い順に出力するか、ゲームごとにファイルへ書き出します。</translation>
    </message>
    <message>
        <source>The folder for --format replay.</source>
        <translation>--format replay の出力先フォルダー。</translation>
    </message>
    <message>
        <source>Print the placements that can be reached, best first, as TSV.</source>
        <translation>到達できる置き場所を、良い順にTSVで出力します。</translation>
    </message>
    <message>
        <source>The piece to place: one of TJZOSLI.</source>
        <translation>置くミノ: TJZOSLI のいずれか。</translation>
    </message>
    <message>
        <source>The piece after it.</source>
        <translation>その次のミノ。</translation>
    </message>
    <message>
        <source>The level, 0-255.</source>
        <translation>レベル（0-255）。</translation>
    </message>
    <message>
        <source>The line count.</source>
        <translation>ライン数。</translation>
    </message>
    <message>
        <source>Print the coach&apos;s grade for each piece, as TSV.</source>
        <translation>各ミノに対するコーチの評価をTSVで出力します。</translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation>ゲーム数。</translation>
    </message>
    <message>
        <source>The first game&apos;s seed; each further game takes the next.</source>
        <translation>最初のゲームのシード。以降のゲームは順に次のシードを使います。</translation>
    </message>
    <message>
        <source>The start level, 0-255.</source>
        <translation>開始レベル（0-255）。</translation>
    </message>
    <message>
        <source>A folder for the games&apos; replays.</source>
        <translation>リプレイの保存先フォルダー。</translation>
    </message>
    <message>
        <source>A file is missing.</source>
        <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>不要な引数 &apos;%1&apos; があります。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 には%2から%3の整数を指定してください。</translation>
    </message>
    <message>
        <source>Rightwell&apos;s rules, statistics and history, without a window.</source>
        <translation>Rightwellのルール、統計、履歴をウィンドウなしで使えます。</translation>
    </message>
    <message>
        <source>One of the above. COMMAND --help says more.</source>
        <translation>上記のいずれか。詳しくは COMMAND --help を参照してください。</translation>
    </message>
    <message>
        <source>Unknown command &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; というコマンドはありません。</translation>
    </message>
    <message>
        <source>A command is missing.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>出力を書き込めませんでした。</translation>
    </message>
    <message>
        <source>See rightwell-cli --help.</source>
        <translation>rightwell-cli --help を参照してください。</translation>
    </message>
    <message>
        <source>--game must be nes, gb or dx.</source>
        <translation>--game には nes、gb、dx のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Reading file %1 of %2</source>
        <translation>ファイルを読み込み中 %1/%2</translation>
    </message>
    <message>
        <source>%1 added, %2 already there</source>
        <translation>追加%1件、登録済み%2件</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>There is no history at %1 yet.</source>
        <translation>%1 にはまだ履歴がありません。</translation>
    </message>
    <message>
        <source>The history was copied to %1.</source>
        <translation>履歴を %1 にコピーしました。</translation>
    </message>
    <message>
        <source>--format replay and --out go together.</source>
        <translation>--format replay と --out は一緒に指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) written to %1.</source>
        <translation>
            <numerusform>%n件のゲームを %1 に書き出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>--board is no board: %1.</source>
        <translation>--board は盤面ではありません: %1。</translation>
    </message>
    <message>
        <source>The games are somebody else&apos;s, even if you imported them as yours.</source>
        <translation>自分のものとして取り込み済みでも、他の人のゲームとして扱います。</translation>
    </message>
    <message>
        <source>Copy the history and the settings to a new file.</source>
        <translation>履歴と設定を新しいファイルにコピーします。</translation>
    </message>
    <message>
        <source>Add what a backup has and the history lacks.</source>
        <translation>バックアップにあって履歴にないものを追加します。</translation>
    </message>
    <message>
        <source>Let the backup&apos;s settings replace yours where they differ.</source>
        <translation>異なる設定をバックアップの設定で置き換えます。</translation>
    </message>
    <message>
        <source>Set a damaged history aside, and make a new one of all that can be read.</source>
        <translation>破損した履歴を退避し、読める内容から新しい履歴を作ります。</translation>
    </message>
    <message>
        <source>200 digits or up to 20 rows, top first: 0 or . for empty, 1 or X for filled.</source>
        <translation>200桁または20行まで（上の行から）。空きは 0 か .、ブロックは 1 か X。</translation>
    </message>
    <message>
        <source>If it is your history, rightwell-cli rescue makes a new one of all that can be read.</source>
        <translation>ご自身の履歴であれば、rightwell-cli rescue で読める内容から新しい履歴を作れます。</translation>
    </message>
    <message>
        <source>--mine and --not-mine contradict each other.</source>
        <translation>--mine と --not-mine は同時に指定できません。</translation>
    </message>
    <message numerus="yes">
        <source>%n of your settings differ(s) from the backup&apos;s. To use the backup&apos;s, add --settings.</source>
        <translation>
            <numerusform>%n件の設定がバックアップと異なります。バックアップの設定を使うには --settings を付けてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>--region must be ntsc or pal.</source>
        <translation>--region には ntsc か pal を指定してください。</translation>
    </message>
    <message>
        <source>Say why each game ended.</source>
        <translation>各ゲームが終わった理由を表示します。</translation>
    </message>
    <message>
        <source>Grade your latest games, and print your chance, your weaknesses and a routine.</source>
        <translation>最近のゲームを採点し、達成率、弱点、練習メニューを出力します。</translation>
    </message>
    <message>
        <source>The routine&apos;s length: 10, 20 or 45.</source>
        <translation>メニューの長さ：10、20、45 のいずれか。</translation>
    </message>
    <message>
        <source>Print a JSON object.</source>
        <translation>JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Grading game %1 of %2</source>
        <translation>採点中：%2ゲーム中%1</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>ゲーム%1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>What costs you most, in points a game:</source>
        <translation>損失の大きい弱点（1ゲームあたりの点数）：</translation>
    </message>
    <message>
        <source>Today&apos;s routine:</source>
        <translation>今日のメニュー：</translation>
    </message>
    <message>
        <source>--minutes must be 10, 20 or 45.</source>
        <translation>--minutes は 10、20、45 のいずれかです。</translation>
    </message>
    <message>
        <source>Print both players&apos; figures for each round of a match, and why each game ended.</source>
        <translation>対戦の各ラウンドについて、両プレイヤーの数値と、ゲームが終わった理由を出力します。</translation>
    </message>
    <message>
        <source>What a list&apos;s columns hold, such as date,-,score,level. Give it once for each table.</source>
        <translation>一覧の各列の内容（例: date,-,score,level）。表ごとに1回指定します。</translation>
    </message>
    <message>
        <source>The start level of the games for which a list gives none.</source>
        <translation>一覧に開始レベルがないゲームの開始レベル。</translation>
    </message>
    <message>
        <source>Whose games to take, from a list of several players.</source>
        <translation>複数のプレイヤーがいる一覧から、誰のゲームを取り込むか。</translation>
    </message>
    <message>
        <source>Print what would be stored, and store nothing.</source>
        <translation>保存される内容を表示するだけで、保存しません。</translation>
    </message>
    <message>
        <source>List the imports that can be undone, as TSV.</source>
        <translation>取り消せるインポートをTSVで表示します。</translation>
    </message>
    <message>
        <source>Undo an import, or else the latest.</source>
        <translation>インポートを取り消します。指定がなければ最新のものです。</translation>
    </message>
    <message>
        <source>--columns does not know &apos;%1&apos;. A column can be - or one of: %2.</source>
        <translation>--columns に「%1」はありません。列には - か次のいずれかを指定します: %2。</translation>
    </message>
    <message>
        <source>Nothing was stored.</source>
        <translation>何も保存していません。</translation>
    </message>
    <message>
        <source>To undo this: rightwell-cli undo-import %1</source>
        <translation>取り消すには: rightwell-cli undo-import %1</translation>
    </message>
    <message>
        <source>There is no such import to undo. rightwell-cli imports lists them.</source>
        <translation>そのインポートはありません。rightwell-cli imports で一覧を表示できます。</translation>
    </message>
    <message>
        <source>The report is complete, but its grades are not kept.</source>
        <translation>レポートは完全ですが、採点結果は保存されません。</translation>
    </message>
    <message>
        <source>--hz needs a whole number from 5 to 30, or das.</source>
        <translation>--hz には5から30の整数か das を指定してください。</translation>
    </message>
    <message>
        <source>The tapping speed, 5-30, or das.</source>
        <translation>連打速度（5-30）、または das。</translation>
    </message>
    <message>
        <source>The player&apos;s median score.</source>
        <translation>プレイヤーのスコアの中央値。</translation>
    </message>
    <message>
        <source>Let the coach or a simulated person play, and print the results.</source>
        <translation>コーチまたは模擬プレイヤーにプレイさせ、結果を出力します。</translation>
    </message>
    <message>
        <source>Print which clears make the cartridge lag, stall or crash on each level, as TSV.</source>
        <translation>各レベルでどの消去がラグ・停止・クラッシュを起こすかをTSVで出力します。</translation>
    </message>
    <message>
        <source>The first level, 138-255.</source>
        <translation>最初のレベル（138-255）。</translation>
    </message>
    <message>
        <source>The last level.</source>
        <translation>最後のレベル。</translation>
    </message>
    <message>
        <source>csv, json or replay; or learning, for your lessons and ratings.</source>
        <translation>csv、json、replay。レッスンとレーティングは learning。</translation>
    </message>
    <message>
        <source>Print puzzles of about this rating, as TSV.</source>
        <translation>このレーティング前後のパズルをTSVで出力します。</translation>
    </message>
    <message>
        <source>How many puzzles.</source>
        <translation>パズルの数。</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzles.</source>
        <translation>同じシードからは同じパズルができます。</translation>
    </message>
    <message>
        <source>Their rating, from about 500 to 1900.</source>
        <translation>レーティング（約500〜1900）。</translation>
    </message>
    <message>
        <source>The habit that they are about, such as holes.</source>
        <translation>テーマにする癖（holes など）。</translation>
    </message>
    <message>
        <source>Reading the video: %1</source>
        <translation>動画を読み込み中: %1</translation>
    </message>
    <message>
        <source>--format must be csv, json, replay or learning.</source>
        <translation>--format は csv、json、replay、learning のいずれかです。</translation>
    </message>
    <message>
        <source>--theme must be one of: %1.</source>
        <translation>--theme は次のいずれかです: %1。</translation>
    </message>
    <message>
        <source>The console that the recordings, videos and lists are of: ntsc or pal.</source>
        <translation>記録、動画、一覧の本体の方式: ntsc または pal。</translation>
    </message>
    <message>
        <source>Add replays, recordings, folders of them, videos or lists of scores to the history.</source>
        <translation>リプレイ、録画、それらのフォルダー、動画、スコア一覧を履歴に追加します。</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>The history %1 is damaged, or is not a history. It has been left as it is.</source>
        <translation>履歴 %1 は破損しているか、履歴ファイルではありません。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>The history %1 is locked by another program.</source>
        <translation>履歴 %1 は別のプログラムにロックされています。</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full or failing.</source>
        <translation>履歴 %1 に書き込めません。ディスクに空きがないか、故障しています。</translation>
    </message>
    <message>
        <source>The history %1 cannot be written: the disk is full.</source>
        <translation>履歴 %1 に書き込めません。ディスクに空きがありません。</translation>
    </message>
    <message>
        <source>The history %1 cannot be opened. Its folder may be missing or read-only.</source>
        <translation>履歴 %1 を開けません。フォルダーが存在しないか、読み取り専用の可能性があります。</translation>
    </message>
    <message>
        <source>The history %1 cannot be used: %2</source>
        <translation>履歴 %1 を使用できません: %2</translation>
    </message>
    <message>
        <source>The history %1 cannot be copied to %2: %3</source>
        <translation>履歴 %1 を %2 にコピーできません: %3</translation>
    </message>
    <message>
        <source>The history %1 was moved or replaced while it was being written.</source>
        <translation>履歴 %1 は書き込み中に移動または置き換えられました。</translation>
    </message>
    <message>
        <source>The history %1 is read-only, or its folder is.</source>
        <translation>履歴 %1 またはそのフォルダーが読み取り専用です。</translation>
    </message>
</context>
<context>
    <name>CrashWords</name>
    <message>
        <source>No clear</source>
        <translation>消去なし</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>テトリス</translation>
    </message>
    <message>
        <source>CRASH</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>risky</source>
        <translation>危険</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>%2に入る%1</translation>
    </message>
    <message>
        <source>%1 to a ten on %2</source>
        <translation>%2で10の倍数になる%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2での%1</translation>
    </message>
    <message>
        <source>Next box</source>
        <translation>ネクスト</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>the same with the next box hidden</source>
        <translation>ネクスト非表示での同じ消去</translation>
    </message>
    <message>
        <source>the same with the next box shown</source>
        <translation>ネクスト表示での同じ消去</translation>
    </message>
    <message>
        <source>the same without pushing down</source>
        <translation>下入力なしでの同じ消去</translation>
    </message>
    <message>
        <source>What crashed: %1. What would not have: %2.</source>
        <translation>クラッシュの原因: %1。安全だった手: %2。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>That game is no longer in the history.</source>
        <translation>そのゲームはもう履歴にありません。</translation>
    </message>
    <message>
        <source>The replay of game %1, of %2, is damaged. Importing its file again, or restoring a backup, repairs it.</source>
        <translation>ゲーム%1（%2）のリプレイが破損しています。元のファイルを取り込み直すか、バックアップから復元すると修復できます。</translation>
    </message>
</context>
<context>
    <name>DebriefCard</name>
    <message>
        <source>%1 games have ended this way this session.</source>
        <translation>このセッションでこの終わり方は%1回目です。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later</source>
        <translation>
            <numerusform>%nピース後</numerusform>
        </translation>
    </message>
    <message>
        <source>Trouble begins</source>
        <translation>危険の始まり</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>直前</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Accuracy after the transition</source>
        <translation>トランジション後の正確さ</translation>
    </message>
</context>
<context>
    <name>DebriefWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped short</source>
        <translation>移動不足</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>行き過ぎ</translation>
    </message>
    <message>
        <source>Wrong turn</source>
        <translation>回転ミス</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>出遅れ</translation>
    </message>
    <message>
        <source>Lost DAS</source>
        <translation>DAS切れ</translation>
    </message>
    <message>
        <source>Missed tuck</source>
        <translation>差し込み失敗</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>Too high</source>
        <translation>積み過ぎ</translation>
    </message>
    <message>
        <source>Slow decline</source>
        <translation>じり貧</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>キルスクリーン</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>あきらめ</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the left</source>
        <translation>%1ミノが左へ届きませんでした</translation>
    </message>
    <message>
        <source>the %1 stopped short on its way to the right</source>
        <translation>%1ミノが右へ届きませんでした</translation>
    </message>
    <message>
        <source>the %1 went one column too far</source>
        <translation>%1ミノが1列行き過ぎました</translation>
    </message>
    <message>
        <source>the %1 was turned the wrong way</source>
        <translation>%1ミノの向きを間違えました</translation>
    </message>
    <message>
        <source>the %1 set off too late to get over the stack</source>
        <translation>%1ミノの動き出しが遅く、山を越えられませんでした</translation>
    </message>
    <message numerus="yes">
        <source>the %1 needed the DAS charge that was lost %n piece(s) earlier</source>
        <translation>
            <numerusform>%1ミノに必要なDASの溜めを%n手前に失っていました</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 missed its tuck or spin</source>
        <translation>%1ミノの差し込みか回転入れに失敗しました</translation>
    </message>
    <message>
        <source>you put the %1 over the well</source>
        <translation>%1ミノでテトリス穴をふさぎました</translation>
    </message>
    <message>
        <source>you put the %1 where it made a hole</source>
        <translation>%1ミノで穴を作りました</translation>
    </message>
    <message>
        <source>The board was still healthy when you let go.</source>
        <translation>手を止めた時点で、盤面はまだ健全でした。</translation>
    </message>
    <message>
        <source>You did not steer any piece.</source>
        <translation>ミノを一度も動かしませんでした。</translation>
    </message>
    <message>
        <source>This game was not lost, and the coach found no mistake worth playing again.</source>
        <translation>このゲームは負けておらず、やり直すほどの悪手もありませんでした。</translation>
    </message>
    <message>
        <source>%1 (probably)</source>
        <translation>%1（推定）</translation>
    </message>
    <message>
        <source>Your costliest moment was at %1, when %2.</source>
        <translation>最大の損は%1の時点で、%2。</translation>
    </message>
    <message>
        <source>A drought of %1 pieces ended it: at %2 you were still waiting for the long bar, on a stack %3 rows high.</source>
        <translation>%1手のドラウトが敗因です。%2の時点で、高さ%3段のままIミノを待っていました。</translation>
    </message>
    <message>
        <source>The killscreen ended it. You came to it with %1, on a stack %2 rows high.</source>
        <translation>キルスクリーンで終わりました。%1で、高さ%2段のまま突入しました。</translation>
    </message>
    <message>
        <source>No one piece is to blame: at %1 the stack was %2 rows high, which is risky for %3 on level %4.</source>
        <translation>一手のせいではありません。%1の時点で高さ%2段あり、レベル%4の%3には危険でした。</translation>
    </message>
    <message>
        <source>you built on with the %1, on a stack that was too high for %2</source>
        <translation>%2には高すぎる地形に%1ミノを積み足しました</translation>
    </message>
    <message>
        <source>At %1, with the last piece, %2.</source>
        <translation>%1、最後の一手で、%2。</translation>
    </message>
    <message numerus="yes">
        <source>At %1, %n piece(s) before the end, %2.</source>
        <translation>
            <numerusform>%1、終了の%n手前に、%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>It topped out, but the coach cannot see where any of its pieces went.</source>
        <translation>トップアウトしましたが、どのミノも置かれた場所がコーチには見えません。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n Tetris(es) short</source>
        <translation>
            <numerusform>%1：あとテトリス%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>ナイスプレイ</translation>
    </message>
    <message>
        <source>the long bar came with a Tetris ready, and never stood up</source>
        <translation>テトリスの準備ができていたのに、Iミノが縦になりませんでした</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the left</source>
        <translation>%1ミノが左へ向かう途中で地形に引っかかりました</translation>
    </message>
    <message>
        <source>the %1 hung on the stack on its way to the right</source>
        <translation>%1ミノが右へ向かう途中で地形に引っかかりました</translation>
    </message>
    <message>
        <source>the %1 had no room to turn</source>
        <translation>%1ミノを回す余地がありませんでした</translation>
    </message>
    <message>
        <source>the %1 left a hole harder to get at</source>
        <translation>%1ミノで穴が掘りにくくなりました</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have dug</source>
        <translation>掘れたのに%1ミノで積み続けました</translation>
    </message>
    <message>
        <source>you burned with the %1, for no need</source>
        <translation>%1ミノで不要なバーンをしました</translation>
    </message>
    <message>
        <source>you built on with the %1, where it could have cleared</source>
        <translation>消せたのに%1ミノで積み続けました</translation>
    </message>
    <message>
        <source>the %1 blocked the way to the left</source>
        <translation>%1ミノで左への道をふさぎました</translation>
    </message>
    <message>
        <source>the %1 built the stack up where pieces have to pass</source>
        <translation>%1ミノでミノの通り道を高くしました</translation>
    </message>
    <message>
        <source>the %1 took the place that the next piece needed</source>
        <translation>%1ミノが次のミノの置き場を奪いました</translation>
    </message>
    <message>
        <source>the %1 left a gap that only a long bar fills</source>
        <translation>%1ミノでIミノでしか埋まらない溝を作りました</translation>
    </message>
    <message>
        <source>the %1 left you unready for a Tetris</source>
        <translation>%1ミノの後、テトリスの準備ができていませんでした</translation>
    </message>
    <message>
        <source>the %1 lost the DAS charge</source>
        <translation>%1ミノで DAS の溜めが切れました</translation>
    </message>
    <message>
        <source>the %1 left the stack uneven</source>
        <translation>%1ミノで地形がでこぼこになりました</translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n Tetris(es) short of your goal.</source>
        <translation>
            <numerusform>%1点、目標まであとテトリス%n回でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n needless burn(s) made the difference.</source>
        <translation>
            <numerusform>不要なバーン%n回がその差になりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later, %1.</source>
        <translation>
            <numerusform>その%n手後、%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No one piece is to blame: from %1 on, %2 smaller errors added up. The costliest habit was: %3.</source>
        <translation>一手のせいではありません。%1から小さなミスが%2回重なりました。最も響いた癖は「%3」です。</translation>
    </message>
    <message numerus="yes">
        <source>That was at %1, %n piece(s) before the end.</source>
        <translation>
            <numerusform>%1の時点、終了の%nピース前でした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillExercise</name>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>on a made-up stack</source>
        <translation>生成した地形</translation>
    </message>
</context>
<context>
    <name>DrillFields</name>
    <message>
        <source>Keep as a drill</source>
        <translation>ドリルとして保存</translation>
    </message>
    <message>
        <source>save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Writes a .drill file that anyone&apos;s Rightwell can open.</source>
        <translation>ほかの人のRightwellでも開ける .drill ファイルを書き出します。</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Somebody&apos;s drill</source>
        <translation>ほかの人のドリル</translation>
    </message>
    <message>
        <source>Adds a .drill file to your drills. You can also drop it on this window.</source>
        <translation>.drill ファイルをマイドリルに追加します。このウィンドウにドロップしても追加できます。</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Gives this very set-up a tile, with a name of yours.</source>
        <translation>この設定に、好きな名前のタイルを作ります。</translation>
    </message>
    <message>
        <source>Takes its tile away. Your attempts stay in the history.</source>
        <translation>タイルを削除します。記録は履歴に残ります。</translation>
    </message>
</context>
<context>
    <name>DrillMenu</name>
    <message numerus="yes">
        <source>On level %1 a piece falls a row every %n frame(s).</source>
        <translation>
            <numerusform>レベル%1では、ミノは%nフレームごとに1段落ちます。</numerusform>
        </translation>
    </message>
    <message>
        <source>DX follows published descriptions, and is not verified frame by frame.</source>
        <translation>DXは公開されている解説に基づいており、フレーム単位では検証していません。</translation>
    </message>
    <message>
        <source>Speed tester</source>
        <translation>連打測定</translation>
    </message>
    <message>
        <source>How fast you tap or roll, burst by burst, with a history of your results.</source>
        <translation>連打やローリングの速さを1回ごとに測り、結果を記録します。</translation>
    </message>
    <message>
        <source>A spot from a game. It begins after a count-in.</source>
        <translation>ゲーム中の一局面です。カウントダウンの後に始まります。</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>局面エディター</translation>
    </message>
    <message>
        <source>Paint a board or paste one, set the level and the pieces, and play it or keep it as a drill.</source>
        <translation>盤面を描くか貼り付け、レベルとツモを決めて、プレイしたりドリルとして保存したりできます。</translation>
    </message>
    <message>
        <source>Your drills</source>
        <translation>マイドリル</translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation>ゲームボーイ</translation>
    </message>
    <message>
        <source>Tetris DX</source>
        <translation>テトリスDX</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人対戦</translation>
    </message>
    <message numerus="yes">
        <source>The first to win %n round(s) takes the match.</source>
        <translation>
            <numerusform>%n本先取で勝利です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2 lines.</source>
        <translation>%2ラインでレベル%1になります。</translation>
    </message>
    <message>
        <source>Survive to %1.</source>
        <translation>%1ラインまで生き残りましょう。</translation>
    </message>
    <message>
        <source>Stay on level %1. The bonus for a win is %2.</source>
        <translation>レベルは%1のままです。クリアボーナスは%2点です。</translation>
    </message>
    <message>
        <source>Start on level %1.</source>
        <translation>レベル%1から開始します。</translation>
    </message>
    <message numerus="yes">
        <source>Start on level %1 at %n line(s).</source>
        <translation>
            <numerusform>レベル%1、%nラインから開始します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 comes at %2.</source>
        <translation>レベル%1は%2ラインからです。</translation>
    </message>
    <message>
        <source>Toward a maxout</source>
        <translation>カンストに向けて</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>フレンドに参加</translation>
    </message>
    <message>
        <source>Play a match that a friend hosts. To host one, choose a match, and set its opponent to a friend over a link.</source>
        <translation>フレンドがホストする対戦でプレイします。ホストするには、対戦を選び、相手を「通信のフレンド」にします。</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Stacking and digging</source>
        <translation>積みと掘り</translation>
    </message>
    <message>
        <source>Hands and speed</source>
        <translation>操作と速さ</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>その他のルール</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>The game&apos;s words, and how the rules of the NES, the Game Boy and DX differ.</source>
        <translation>ゲームの用語と、NES・ゲームボーイ・DXのルールの違い。</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>CPU戦</translation>
    </message>
    <message>
        <source>Tucks and spins</source>
        <translation>ずらしと回転入れ</translation>
    </message>
    <message>
        <source>Less room</source>
        <translation>狭い盤面</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>せり上がり</translation>
    </message>
    <message>
        <source>Taps</source>
        <translation>連打</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Tournament rules</source>
        <translation>大会ルール</translation>
    </message>
</context>
<context>
    <name>EveningView</name>
    <message>
        <source>Play on your console</source>
        <translation>実機でプレイ</translation>
    </message>
    <message>
        <source>Choose where its picture comes from, and play. Rightwell shows your pace, debriefs each game as it ends, and keeps it in your history. It needs no key, and goes on behind other windows.</source>
        <translation>映像の入力元を選んでプレイしてください。ペースを表示し、ゲームが終わるたびに振り返り、履歴に保存します。キー操作は不要で、他のウィンドウの後ろでも動き続けます。</translation>
    </message>
    <message>
        <source>On the console</source>
        <translation>実機</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>最高 %1、中央値 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>カンスト%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read in full, and set(s) no record.</source>
        <translation>
            <numerusform>%n件は一部を読み取れず、記録にはなりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended most of them</source>
        <translation>最も多かった敗因</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>game %1</source>
        <translation>ゲーム%1</translation>
    </message>
</context>
<context>
    <name>FeedListener</name>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>ポート%1は他のプログラムが使用中です。</translation>
    </message>
    <message>
        <source>Give the emulator connector this address: %1</source>
        <translation>エミュレーターのコネクターにこのアドレスを指定してください: %1</translation>
    </message>
</context>
<context>
    <name>FeedViewer</name>
    <message>
        <source>NestrisChamps has closed this view. Stop, and choose it again.</source>
        <translation>NestrisChampsがこのビューを閉じました。停止して選び直してください。</translation>
    </message>
    <message>
        <source>%1 does not answer, or does not know this address. Trying again…</source>
        <translation>%1が応答しないか、このアドレスを認識しません。再試行中…</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでにあります。置き換えますか？</translation>
    </message>
</context>
<context>
    <name>FileImport</name>
    <message>
        <source>If it is a list, name its columns, as in --columns score,level,lines</source>
        <translation>一覧であれば、--columns score,level,lines のように列を指定してください</translation>
    </message>
    <message>
        <source>Name the columns with --columns, and that one date_day_first or date_month_first</source>
        <translation>--columns で列を指定し、その列は date_day_first か date_month_first にしてください</translation>
    </message>
    <message>
        <source>Name yours with --player</source>
        <translation>--player で自分の名前を指定してください</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
</context>
<context>
    <name>GhostExercise</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The ghost&apos;s</source>
        <translation>ゴースト</translation>
    </message>
    <message numerus="yes">
        <source>Lead at %n line(s)</source>
        <translation>
            <numerusform>%nラインでの差</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>The lead is over the ghost&apos;s score at your line count.</source>
        <translation>差は、同じライン数でのゴーストのスコアとの比較です。</translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A-Type, B-Type</source>
        <translation>Aタイプ, Bタイプ</translation>
    </message>
    <message>
        <source>A-Type is the usual game, which goes on until you top out. B-Type is won by clearing 25 lines, usually on top of garbage.</source>
        <translation>Aタイプは窒息するまで続く通常のゲームです。Bタイプは、多くはお邪魔ブロックの上で25ライン消すと勝ちです。</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>バーン</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>追い上げ</translation>
    </message>
    <message>
        <source>Playing on in a match after your rival has topped out, to pass their score.</source>
        <translation>対戦で相手が窒息した後も、その得点を抜くためにプレイを続けること。</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危険度</translation>
    </message>
    <message>
        <source>The chance that you top out within the next 30 pieces.</source>
        <translation>次の30ピース以内に窒息する確率。</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Delayed auto shift: hold Left or Right, and after 16 frames the piece moves every 6. DAS is charged when that first wait is already over, so that the next piece moves at once.</source>
        <translation>横溜め。左か右を押し続けると、16フレーム後から6フレームごとに動きます。最初の待ちが済んだ状態を「溜まっている」と言い、次のピースがすぐ動きます。</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>A trainer with the options that you chose for it. Each drill has its own record.</source>
        <translation>選んだオプションを含むトレーナー。ドリルごとに記録があります。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>A wait for a long bar, the I piece. It counts as a drought from 13 pieces.</source>
        <translation>長い棒（Iピース）が来ないこと。13ピース以上で数えます。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>One step of the game, about a sixtieth of a second.</source>
        <translation>ゲームの1コマ。約60分の1秒です。</translation>
    </message>
    <message>
        <source>Full game</source>
        <translation>通しプレイ</translation>
    </message>
    <message>
        <source>A game from an empty board, by the usual rules and without help. Only these set personal bests.</source>
        <translation>空の盤面から、通常ルールで補助なしに行うゲーム。自己ベストになるのはこれだけです。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>せり上がり</translation>
    </message>
    <message>
        <source>Rows of blocks with gaps in them, which the game or an opponent puts on your board.</source>
        <translation>ゲームや対戦相手が盤面に置く、穴のあるブロックの列。</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>An earlier game that plays again beside you, on the same pieces.</source>
        <translation>同じピース順で隣に再生される過去のゲーム。</translation>
    </message>
    <message>
        <source>Habit</source>
        <translation>癖</translation>
    </message>
    <message>
        <source>A kind of error, such as covering the well. Each has a rule for next time.</source>
        <translation>穴をふさぐなど、ミスの種類。それぞれに次回のための心得があります。</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>引っ掛かり</translation>
    </message>
    <message>
        <source>A piece hangs when it catches on the stack on its way to the side.</source>
        <translation>ピースが横へ動く途中で積みに引っ掛かること。</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Taps a second. Tapping and rolling are ways to press a direction faster than DAS&apos;s 10 Hz.</source>
        <translation>1秒あたりの入力回数。タッピングとローリングは、DASの10 Hzより速く押す方法です。</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>キッカー</translation>
    </message>
    <message>
        <source>Your best score in a qualifier that is not a maxout. It breaks ties between players with equally many maxouts.</source>
        <translation>予選でカンスト以外の最高得点。カンスト数が同じ選手の順位を決めます。</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>キルスクリーン</translation>
    </message>
    <message>
        <source>Level 29 and above (19 on PAL), where pieces fall a row every frame. That is too fast for DAS to get them over a stack to the walls.</source>
        <translation>レベル29以上（PALは19）。毎フレーム1段落ちるため、DASでは積みを越えて壁まで運べません。</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>ラインキャップ</translation>
    </message>
    <message>
        <source>A tournament rule that makes the game harder, or ends it, from a certain level or line count.</source>
        <translation>一定のレベルやライン数から、ゲームを難しくする、または終わらせる大会ルール。</translation>
    </message>
    <message>
        <source>Lock, spawn</source>
        <translation>固定, 出現</translation>
    </message>
    <message>
        <source>A piece spawns when it appears at the top, and locks when it lands and becomes part of the stack.</source>
        <translation>ピースは上に出現し、着地して積みの一部になると固定されます。</translation>
    </message>
    <message>
        <source>Maxout</source>
        <translation>カンスト</translation>
    </message>
    <message>
        <source>A score of 999,999 or more, which is the most that the cartridge can show.</source>
        <translation>999,999点以上。カートリッジが表示できる最大の得点です。</translation>
    </message>
    <message>
        <source>Misdrop</source>
        <translation>置きミス</translation>
    </message>
    <message>
        <source>A piece that did not land where you were steering it.</source>
        <translation>狙った場所に着地しなかったピース。</translation>
    </message>
    <message>
        <source>NTSC, PAL</source>
        <translation>NTSC, PAL</translation>
    </message>
    <message>
        <source>The American and the European console, which run at about 60 and 50 frames a second and have different speeds.</source>
        <translation>北米版と欧州版の本体。毎秒約60と50フレームで動き、速さが異なります。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>How far your score is ahead of, or behind, a game that reaches your target at 230 lines.</source>
        <translation>230ラインで目標に届くゲームと比べた、得点の差。</translation>
    </message>
    <message>
        <source>Push-down</source>
        <translation>下入力</translation>
    </message>
    <message>
        <source>Holding Down to drop a piece faster, which earns a few points.</source>
        <translation>下を押し続けて速く落とすこと。少し得点が入ります。</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>A timed session by which players enter a tournament, most often by scoring as many maxouts as they can.</source>
        <translation>大会出場を決める時間制のプレイ。多くはカンストの回数を競います。</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>A list of drills, each with its minutes, that are played one after another.</source>
        <translation>時間を決めたドリルを順に行うリスト。</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>理論値</translation>
    </message>
    <message>
        <source>The highest score that you could still have on reaching the killscreen.</source>
        <translation>キルスクリーン到達時にまだ取り得る最高得点。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>A code that fixes the order of the pieces, so that two games get the same ones.</source>
        <translation>ピースの順番を決めるコード。2つのゲームを同じ順にできます。</translation>
    </message>
    <message>
        <source>Takeover</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>The share of your lines that you cleared with Tetrises, four at a time.</source>
        <translation>消したラインのうち、テトリス（4ライン同時）の割合。</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>テトリス待ち率</translation>
    </message>
    <message>
        <source>Having a stack in which a long bar would score a Tetris now.</source>
        <translation>今、棒が来ればテトリスが取れる状態。</translation>
    </message>
    <message>
        <source>TetrisGYM, NestrisChamps, StackRabbit</source>
        <translation>TetrisGYM, NestrisChamps, StackRabbit</translation>
    </message>
    <message>
        <source>Three community projects: a practice version of the cartridge, a site that records console games, and an engine that rates placements.</source>
        <translation>コミュニティの3つのプロジェクト。練習用カートリッジ、実機のゲームを記録するサイト、置き方を評価するエンジンです。</translation>
    </message>
    <message>
        <source>Top out</source>
        <translation>窒息</translation>
    </message>
    <message>
        <source>To lose because the stack has reached the top.</source>
        <translation>積みが最上段に届いて負けること。</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>A game&apos;s first level-up. From a level 18 start it comes at 130 lines, and level 19 is 1.5 times as fast.</source>
        <translation>最初のレベルアップ。レベル18開始なら130ラインで、レベル19は1.5倍の速さです。</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>The first error from which the danger never came back. The debrief after a game names it.</source>
        <translation>そこから危険度が戻らなかった最初のミス。ゲーム後の振り返りで示されます。</translation>
    </message>
    <message>
        <source>Tuck, spin</source>
        <translation>ずらし, 回転入れ</translation>
    </message>
    <message>
        <source>Sliding or turning a piece into a place under an overhang.</source>
        <translation>屋根の下へ、ピースをずらして、または回して入れること。</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>井戸</translation>
    </message>
    <message>
        <source>The column that you keep open for a long bar. The word is also used for the whole playing field.</source>
        <translation>棒のために空けておく列。盤面全体を指すこともあります。</translation>
    </message>
    <message>
        <source>To clear one, two or three lines at once: a Single, Double or Triple. That pays less for each line than a Tetris does.</source>
        <translation>1〜3ラインを一度に消すこと（シングル、ダブル、トリプル）。1ラインあたりの得点はテトリスより低くなります。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>An empty cell with a block above it. Its row cannot be filled until it is uncovered.</source>
        <translation>上をブロックでふさがれた空きマス。上が開くまで、その段は埋められません。</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>テトリス</translation>
    </message>
    <message>
        <source>Four lines cleared at once. Only the long bar, the straight piece, can do that.</source>
        <translation>4ラインを一度に消すこと。まっすぐな長い棒でしかできません。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>How fast the pieces fall. It rises as you clear lines, and a higher level pays more points.</source>
        <translation>ミノが落ちる速さ。ラインを消すと上がり、高いほど得点も増えます。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>A row that is full from wall to wall. It vanishes, which is called clearing it.</source>
        <translation>壁から壁まで埋まった段。埋まると消えます。</translation>
    </message>
    <message>
        <source>Long bar</source>
        <translation>長い棒</translation>
    </message>
    <message>
        <source>The straight piece, four blocks long. It is also called the I.</source>
        <translation>4マスのまっすぐなミノ。Iミノとも呼びます。</translation>
    </message>
    <message>
        <source>NES</source>
        <translation>NES</translation>
    </message>
    <message>
        <source>The console on which classic Tetris is played. Rightwell follows its rules unless you choose others.</source>
        <translation>クラシックテトリスを遊ぶゲーム機。他を選ばない限り、Rightwellはそのルールに従います。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The pile of blocks that earlier pieces have left.</source>
        <translation>これまでのミノが積み重なったブロックの山。</translation>
    </message>
    <message>
        <source>A game that you began with &quot;Play from here&quot;.</source>
        <translation>「ここからプレイ」で始めたゲーム。</translation>
    </message>
</context>
<context>
    <name>HandlingCard</name>
    <message>
        <source>Presses in order; the longer ones are held</source>
        <translation>押した順。長いものは押し続けています</translation>
    </message>
    <message>
        <source>Holding fills this, and then the piece slides</source>
        <translation>押し続けるとたまり、ミノが滑ります</translation>
    </message>
    <message>
        <source>DAS charge: %1 of %2</source>
        <translation>DASのチャージ: %1/%2</translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message>
        <source>Are you improving?</source>
        <translation>上達している？</translation>
    </message>
    <message numerus="yes">
        <source>Median of your last %n game(s)</source>
        <translation>
            <numerusform>直近%nゲームの中央値</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on the %2 before</source>
        <translation>その前の%2回より%1</translation>
    </message>
    <message>
        <source>Transitions survived: %1 of the last %2</source>
        <translation>トランジション生存：直近%2回中%1回</translation>
    </message>
    <message>
        <source>Your best full game</source>
        <translation>通しプレイの自己ベスト</translation>
    </message>
    <message>
        <source>Your best on %1</source>
        <translation>%1の自己ベスト</translation>
    </message>
    <message>
        <source>From level %1, on %2</source>
        <translation>レベル%1開始、%2</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s)</source>
        <translation>
            <numerusform>カンスト%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>From level %1: %2</source>
        <translation>レベル%1開始：%2</translation>
    </message>
    <message>
        <source>Last session</source>
        <translation>前回のセッション</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Best %1, median %2</source>
        <translation>最高 %1、中央値 %2</translation>
    </message>
</context>
<context>
    <name>HistoryFile</name>
    <message>
        <source>%1 is an empty file, not a history. If it should hold games, restore a backup.</source>
        <translation>%1 は空のファイルで、履歴ではありません。ゲームがあるはずなら、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>%1 was an empty file, so a new history has been begun in it. If it should hold games, restore a backup.</source>
        <translation>%1 は空のファイルだったため、新しい履歴を開始しました。ゲームがあるはずなら、バックアップから復元してください。</translation>
    </message>
</context>
<context>
    <name>HistoryPlots</name>
    <message>
        <source>median of %1</source>
        <translation>直近%1回の中央値</translation>
    </message>
    <message>
        <source>Scores of full games</source>
        <translation>通しプレイのスコア</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>not in the median</source>
        <translation>中央値の対象外</translation>
    </message>
    <message>
        <source>game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Transition survival</source>
        <translation>トランジション生存率</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存率</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%信頼区間</translation>
    </message>
    <message>
        <source>of the last %1</source>
        <translation>直近%1回</translation>
    </message>
    <message>
        <source>median of post</source>
        <translation>中央値（以降）</translation>
    </message>
    <message>
        <source>median of transition</source>
        <translation>中央値（到達時）</translation>
    </message>
    <message>
        <source>Transition and post-transition score</source>
        <translation>トランジション到達時と以降のスコア</translation>
    </message>
    <message>
        <source>transition</source>
        <translation>到達時</translation>
    </message>
    <message>
        <source>post</source>
        <translation>以降</translation>
    </message>
    <message>
        <source>median before</source>
        <translation>中央値（前）</translation>
    </message>
    <message>
        <source>median after</source>
        <translation>中央値（後）</translation>
    </message>
    <message>
        <source>Accuracy before and after the transition</source>
        <translation>トランジション前後の精度</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>後</translation>
    </message>
    <message>
        <source>games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Where games end</source>
        <translation>終了時のライン数</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>Lines by Tetrises</source>
        <translation>テトリスの割合</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>DAS溜め</translation>
    </message>
    <message>
        <source>Mean at spawn</source>
        <translation>出現時の平均</translation>
    </message>
    <message>
        <source>Tap speed</source>
        <translation>連打速度</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>best game</source>
        <translation>ベストゲーム</translation>
    </message>
    <message>
        <source>mean of the best three</source>
        <translation>上位3ゲームの平均</translation>
    </message>
    <message>
        <source>Qualifiers, in order</source>
        <translation>予選（順番）</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The import of %1 was undone: %2 removed, %3 put back as before.</source>
        <translation>%1 のインポートを取り消しました。削除 %2、元に戻したもの %3。</translation>
    </message>
</context>
<context>
    <name>ImportReport</name>
    <message>
        <source>%1 added, %2 already there, %3 refused.</source>
        <translation>追加%1件、登録済み%2件、取り込み不可%3件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) left out.</source>
        <translation>
            <numerusform>%Ln行を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier game(s) replaced by what the list says now.</source>
        <translation>
            <numerusform>以前の%Lnゲームを一覧の現在の内容で置き換えました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) brought up to date with the list.</source>
        <translation>
            <numerusform>%Lnゲームを一覧に合わせて更新しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a longer recording.</source>
        <translation>
            <numerusform>%nゲームの記録がより長いものになりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got another owner or region.</source>
        <translation>
            <numerusform>%n件のゲームのプレイヤーまたは方式を変更しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>破損した%n件のゲームを修復しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonExercise</name>
    <message>
        <source>Put the piece in the outline.</source>
        <translation>ミノを枠の位置に置きましょう。</translation>
    </message>
    <message>
        <source>Put the piece in its best place.</source>
        <translation>ミノを最善の場所に置きましょう。</translation>
    </message>
    <message>
        <source>Test: %1 of %2</source>
        <translation>テスト: %1/%2</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>おしい</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>テストを受ける</translation>
    </message>
    <message>
        <source>Lesson passed, with %1 of %2</source>
        <translation>合格（%2問中%1問）</translation>
    </message>
    <message>
        <source>Practise it again</source>
        <translation>もう一度練習</translation>
    </message>
    <message>
        <source>No hurry: %1 of %2</source>
        <translation>じっくり: %1/%2</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>It starts to fall when you press Down. To drop it fast, hold Down and no other button.</source>
        <translation>下を押すと落ち始めます。速く落とすには下だけを押し続けます。</translation>
    </message>
    <message>
        <source>It falls in slow motion, after the countdown.</source>
        <translation>カウントダウンの後、スローで落ちます。</translation>
    </message>
    <message>
        <source>It falls by itself, after the countdown.</source>
        <translation>カウントダウンの後、自動で落ちます。</translation>
    </message>
    <message>
        <source>While it falls: %1 of %2</source>
        <translation>落下中に: %1/%2</translation>
    </message>
    <message>
        <source>To pass, get %1 of the %2 correct.</source>
        <translation>%2問中%1問の正解で合格です。</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Now while it falls</source>
        <translation>次は落下中に</translation>
    </message>
    <message>
        <source>Not passed yet: %1 of %2 correct, and you need %3</source>
        <translation>不合格: %2問中%1問正解（合格は%3問）</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, which picks a lesson&apos;s text.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>自分のレッスン</translation>
    </message>
    <message>
        <source>First lines</source>
        <translation>はじめてのライン</translation>
    </message>
    <message>
        <source>First Tetrises</source>
        <translation>はじめてのテトリス</translation>
    </message>
    <message>
        <source>Level 18</source>
        <translation>レベル18</translation>
    </message>
    <message>
        <source>The transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>A maxout</source>
        <translation>カンスト</translation>
    </message>
    <message>
        <source>%1 turns the piece clockwise, and %2 the other way.</source>
        <translation>%1で時計回り、%2で逆に回ります。</translation>
    </message>
</context>
<context>
    <name>LinkMode</name>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>The match so far is in your history.</source>
        <translation>ここまでの対戦は履歴に保存されています。</translation>
    </message>
    <message>
        <source>Your friend wants a rematch.</source>
        <translation>フレンドが再戦を希望しています。</translation>
    </message>
    <message>
        <source>Profile kept</source>
        <translation>保存しました</translation>
    </message>
    <message>
        <source>Keep profile %1</source>
        <translation>プロフィール%1を保存</translation>
    </message>
    <message>
        <source>give up the match</source>
        <translation>対戦をやめる</translation>
    </message>
    <message>
        <source>NO SIGNAL</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>waiting %1 s more</source>
        <translation>あと%1秒待ちます</translation>
    </message>
    <message>
        <source>CALLING</source>
        <translation>接続中</translation>
    </message>
    <message>
        <source>Tell your friend this code</source>
        <translation>フレンドにこのコードと</translation>
    </message>
    <message>
        <source>and this address:</source>
        <translation>このアドレスを伝えてください:</translation>
    </message>
    <message>
        <source>Your friend is back</source>
        <translation>友だちが戻りました</translation>
    </message>
    <message>
        <source>Their Rightwell was started again, so that match cannot go on.</source>
        <translation>相手のRightwellが再起動されたため、その対戦は続けられません。</translation>
    </message>
</context>
<context>
    <name>LinkWords</name>
    <message>
        <source>Your friend has left</source>
        <translation>フレンドが退出しました</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Cannot host</source>
        <translation>ホストできません</translation>
    </message>
    <message>
        <source>Wrong code</source>
        <translation>コードが違います</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>バージョン違い</translation>
    </message>
    <message>
        <source>The host is busy</source>
        <translation>ホストは対戦中</translation>
    </message>
    <message>
        <source>Out of step</source>
        <translation>同期ずれ</translation>
    </message>
    <message>
        <source>The link is lost</source>
        <translation>通信が切れました</translation>
    </message>
    <message>
        <source>The other side was not heard for more than 30 seconds.</source>
        <translation>相手から30秒以上応答がありませんでした。</translation>
    </message>
    <message>
        <source>Nobody is hosting at that address, or a firewall is in the way. Across the internet, the host needs a forwarded port or a VPN.</source>
        <translation>そのアドレスにホストがいないか、ファイアウォールに遮られています。インターネット経由では、ホスト側にポート転送かVPNが必要です。</translation>
    </message>
    <message>
        <source>Rightwell cannot listen at that address: %1. Choose another address or port.</source>
        <translation>そのアドレスでは待ち受けできません: %1。別のアドレスかポートを選んでください。</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the code. Ask for it again.</source>
        <translation>コードはホストの画面に表示されています。もう一度確認してください。</translation>
    </message>
    <message>
        <source>The host has Rightwell %1, and you have %2. Both need the same version.</source>
        <translation>ホストは Rightwell %1、あなたは %2 です。同じバージョンが必要です。</translation>
    </message>
    <message>
        <source>The host is already playing somebody else.</source>
        <translation>ホストはすでに別の人と対戦しています。</translation>
    </message>
    <message>
        <source>One side sent something that the other could not accept.</source>
        <translation>一方が送った内容を、もう一方が受け付けられませんでした。</translation>
    </message>
    <message>
        <source>The two programs no longer agree on a board, so the match cannot go on.</source>
        <translation>2つのプログラムで盤面が一致しなくなったため、対戦を続けられません。</translation>
    </message>
    <message>
        <source>Somebody gave a wrong code.</source>
        <translation>誰かが違うコードを入力しました。</translation>
    </message>
    <message>
        <source>Somebody has version %1,
and you have %2.</source>
        <translation>相手のバージョンは %1、
あなたは %2 です。</translation>
    </message>
    <message>
        <source>No such name</source>
        <translation>その名前は見つかりません</translation>
    </message>
    <message>
        <source>No machine called %1 was found. Check the spelling, or type the address that the host&apos;s screen shows.</source>
        <translation>%1 という名前のマシンは見つかりません。つづりを確かめるか、ホストの画面に表示されているアドレスを入力してください。</translation>
    </message>
</context>
<context>
    <name>ListWords</name>
    <message>
        <source>game %1</source>
        <translation>ゲーム%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>ほか%Ln件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (also at %2)</source>
        <translation>%1（%2 も同様）</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>読まない</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Level reached</source>
        <translation>到達レベル</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>日付（日が先）</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>日付（月が先）</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>When it ended</source>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>NES, Game Boy or DX</source>
        <translation>NES・ゲームボーイ・DX</translation>
    </message>
    <message>
        <source>NTSC or PAL</source>
        <translation>NTSCかPAL</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>Transition score</source>
        <translation>トランジションのスコア</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>columns: %1</source>
        <translation>列: %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>除外: %1</translation>
    </message>
</context>
<context>
    <name>MatchMode</name>
    <message>
        <source>ready: press %1</source>
        <translation>%1で準備完了</translation>
    </message>
    <message>
        <source>move: %1 %2 %3</source>
        <translation>移動: %1 %2 %3</translation>
    </message>
    <message>
        <source>turn: %1 %2</source>
        <translation>回転: %1 %2</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>AHEAD</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>Your rival is chasing you.</source>
        <translation>相手が追い上げています。</translation>
    </message>
    <message>
        <source>fast forward: hold %1</source>
        <translation>早送り: %1を長押し</translation>
    </message>
</context>
<context>
    <name>MatchScenes</name>
    <message>
        <source>READY</source>
        <translation>READY</translation>
    </message>
    <message>
        <source>WAITING</source>
        <translation>WAITING</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>DRAW</translation>
    </message>
    <message>
        <source>WINNER</source>
        <translation>WINNER</translation>
    </message>
    <message>
        <source>ROUND WON</source>
        <translation>ROUND WIN</translation>
    </message>
    <message>
        <source>TIED</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>◂ LEADS</source>
        <translation>◂ リード</translation>
    </message>
    <message>
        <source>LEADS ▸</source>
        <translation>リード ▸</translation>
    </message>
    <message>
        <source>%1 Tet.</source>
        <extracomment>A lead, counted in Tetrises.</extracomment>
        <translation>%1テトリス</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>lines to clear</source>
        <translation>残りライン</translation>
    </message>
    <message>
        <source>ROWS COMING</source>
        <translation>おじゃま予告</translation>
    </message>
    <message>
        <source>◂ NEXT</source>
        <translation>◂ NEXT</translation>
    </message>
    <message>
        <source>NEXT ▸</source>
        <translation>NEXT ▸</translation>
    </message>
</context>
<context>
    <name>MistakesExercise</name>
    <message>
        <source>It will come back.</source>
        <translation>この局面はまた出題されます。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %n day(s).</source>
        <translation>
            <numerusform>%n日後にまた出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned it: it will not come back.</source>
        <translation>習得しました。もう出題されません。</translation>
    </message>
    <message>
        <source>Got it. That was the last of them.</source>
        <translation>正解。これで最後です。</translation>
    </message>
    <message>
        <source>Got it.</source>
        <translation>正解。</translation>
    </message>
    <message>
        <source>Positions left</source>
        <translation>残りの局面</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
    </message>
    <message>
        <source>Dismiss it for good</source>
        <translation>今後は出題しない</translation>
    </message>
    <message>
        <source>watch, then take over</source>
        <translation>見てから引き継ぐ</translation>
    </message>
    <message>
        <source>try it again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>next position</source>
        <translation>次の局面</translation>
    </message>
</context>
<context>
    <name>PastGamesFetch</name>
    <message>
        <source>%1 gave no list of your games. Check the address. An older server has no such list: download the games from its pages.</source>
        <translation>%1からゲームの一覧を取得できませんでした。アドレスを確認してください。古いサーバーには一覧がないため、そのページからダウンロードしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) could not be downloaded.</source>
        <translation>
            <numerusform>%n件の記録をダウンロードできませんでした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureHelp</name>
    <message>
        <source>No well is in the picture yet. Start a game, and show one player&apos;s screen with nothing over it.</source>
        <translation>映像にまだ盤面がありません。ゲームを始め、1人分の画面を何も重ねずに映してください。</translation>
    </message>
    <message>
        <source>The game is small in the picture. Make it at least 256 by 224 pixels.</source>
        <translation>ゲーム画面が小さすぎます。256×224ピクセル以上にしてください。</translation>
    </message>
    <message>
        <source>The picture&apos;s black is grey. Turn the card&apos;s brightness down.</source>
        <translation>映像の黒が灰色です。キャプチャーの明るさを下げてください。</translation>
    </message>
    <message>
        <source>The picture is dark. Turn the card&apos;s contrast up.</source>
        <translation>映像が暗すぎます。キャプチャーのコントラストを上げてください。</translation>
    </message>
    <message>
        <source>Much of the picture does not fit the game. Turn off deinterlacing and filters, and keep the well uncovered.</source>
        <translation>映像の多くがゲームと一致しません。インターレース解除やフィルターを切り、盤面を隠さないでください。</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Games, in order</source>
        <translation>ゲーム（順番）</translation>
    </message>
</context>
<context>
    <name>PracticeAids</name>
    <message>
        <source>heart mode</source>
        <translation>ハートモード</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>DAS限定</translation>
    </message>
    <message>
        <source>slow motion, %1</source>
        <translation>スロー %1</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>with hints for %1</source>
        <translation>%1向けヒントあり</translation>
    </message>
    <message>
        <source>At %1 lines</source>
        <translation>%1ライン時点</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1不足</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1リード</translation>
    </message>
    <message>
        <source>Against your best, at %1</source>
        <translation>自己ベスト比（%1）</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Nothing stalls or crashes on this level or the next.</source>
        <translation>このレベルと次のレベルでは停止もクラッシュもしません。</translation>
    </message>
    <message>
        <source>For a low stack, with no pushing down. Select hides the next box.</source>
        <translation>低い地形で下入力なしの場合です。セレクトでネクストを隠せます。</translation>
    </message>
</context>
<context>
    <name>PracticeFields</name>
    <message>
        <source>Attempts</source>
        <translation>挑戦回数</translation>
    </message>
    <message>
        <source>A set ends in a summary: how many you survived, and what ended the others.</source>
        <translation>セットの最後に、生存回数とそれ以外の敗因をまとめます。</translation>
    </message>
    <message>
        <source>as many as you like</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>a set of %1</source>
        <translation>%1回で1セット</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>助走</translation>
    </message>
    <message>
        <source>You watch this many of your own pieces, and then take over.</source>
        <translation>自分のプレイをこの手数だけ見てから引き継ぎます。</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間制限</translation>
    </message>
    <message>
        <source>Untimed, you place each piece at leisure, and it is graded.</source>
        <translation>時間制限なしでは、じっくり置いてから評価を受けます。</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>at full speed</source>
        <translation>実際の速さ</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>Left and Right show or hide the other options.</source>
        <translation>左右で残りの設定を表示・非表示にします。</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>The guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>プロフィール%1</translation>
    </message>
</context>
<context>
    <name>PuzzleExercise</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>One that you missed</source>
        <translation>前に間違えた問題</translation>
    </message>
    <message>
        <source>Find the best place</source>
        <translation>最善の場所を探そう</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>レーティング</translation>
    </message>
    <message>
        <source>The piece waits for you. Look at the next one too, and hold Down to drop it.</source>
        <translation>ミノは待っています。ネクストも見て、下を押し続けて落としましょう。</translation>
    </message>
    <message>
        <source>next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Not the best place</source>
        <translation>最善ではありません</translation>
    </message>
    <message>
        <source>This puzzle will come back.</source>
        <translation>このパズルはまた出題されます。</translation>
    </message>
    <message>
        <source>Puzzle rated %1</source>
        <translation>パズルのレーティング %1</translation>
    </message>
    <message>
        <source>You: %1 (%2)</source>
        <translation>あなた: %1（%2）</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>テキストとしてコピー</translation>
    </message>
</context>
<context>
    <name>PuzzleRush</name>
    <message>
        <source>Solved</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Missed: ten seconds off</source>
        <translation>不正解: 10秒減</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>A new best!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間終了</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Puzzles in three minutes</source>
        <translation>3分パズル</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り%1</translation>
    </message>
</context>
<context>
    <name>QualifierMode</name>
    <message>
        <source>New qualifier</source>
        <translation>新しい予選</translation>
    </message>
    <message>
        <source>Qualifier result</source>
        <translation>予選結果</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り%1</translation>
    </message>
    <message>
        <source>Time is up. This game may finish.</source>
        <translation>時間切れです。このゲームは最後まで続けられます。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>end the qualifier</source>
        <translation>予選を終了</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>再開</translation>
    </message>
    <message numerus="yes">
        <source>%1: take your break of %n minute(s)</source>
        <translation>
            <numerusform>%1：%n分の休憩を取る</numerusform>
        </translation>
    </message>
    <message>
        <source>On a break: the clock stands for %1 more</source>
        <translation>休憩中：時計はあと%1止まります</translation>
    </message>
    <message>
        <source>The break is over, and the clock is running</source>
        <translation>休憩は終わり、時計が動いています</translation>
    </message>
    <message>
        <source>Lost to dead games</source>
        <translation>無効ゲームの時間</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>制限時間は%n分です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QualifierWords</name>
    <message>
        <source>Your result is the mean of your best %1 games.</source>
        <translation>上位%1ゲームの平均が結果になります。</translation>
    </message>
    <message>
        <source>Your result is your best score.</source>
        <translation>最高スコアが結果になります。</translation>
    </message>
    <message numerus="yes">
        <source>A game of %1 earns %n point(s), and one more for each further %2.</source>
        <translation>
            <numerusform>%1に届くと%nポイント、さらに%2ごとに1ポイントです。</numerusform>
        </translation>
    </message>
    <message>
        <source>A maxout is %1 or more. The kicker is your best score below that.</source>
        <translation>%1点以上がカンストです。キッカーはそれ未満での最高スコアです。</translation>
    </message>
    <message>
        <source>Kicker</source>
        <translation>キッカー</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>上位%1の平均</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高スコア</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>カンスト数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>QuitQuestion</name>
    <message>
        <source>Quit Rightwell</source>
        <translation>Rightwell の終了</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>それでも終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Your changes to the settings or the editor slots cannot be saved in %1.</source>
        <translation>設定またはエディターのスロットの変更を %1 に保存できません。</translation>
    </message>
    <message>
        <source>Some games or changes have not been stored in the history %1.</source>
        <translation>一部のゲームや変更が履歴 %1 に保存されていません。</translation>
    </message>
    <message>
        <source>An import, export or backup has not finished.</source>
        <translation>取り込み、書き出し、またはバックアップが終わっていません。</translation>
    </message>
    <message>
        <source>If you quit now, what is not saved may be lost.</source>
        <translation>今終了すると、保存されていないものは失われることがあります。</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>LINES</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>生存までのライン数</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>The share of your cleared lines that were cleared by Tetrises. A drill&apos;s preset lines are left out.</source>
        <translation>消したラインのうち、テトリスで消した割合です。ドリルの初期ライン数は含みません。</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>バーン</translation>
    </message>
    <message>
        <source>Lines cleared since your last Tetris.</source>
        <translation>最後のテトリス以降に消したライン数です。</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>バーン損失</translation>
    </message>
    <message>
        <source>What all of this game&apos;s burned lines would have paid as Tetrises, less what they did pay.</source>
        <translation>このゲームでバーンした全ラインをテトリスで消した場合の得点から、実際の得点を引いた値です。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>Pieces since the last I. From 13 on it is a drought.</source>
        <translation>最後のIミノ以降に来たミノの数です。13個以上でドラウトになります。</translation>
    </message>
    <message>
        <source>Lines to the next speed</source>
        <translation>加速までのライン数</translation>
    </message>
    <message>
        <source>Lines left until the next level on which pieces fall faster.</source>
        <translation>次に落下が速くなるレベルまでの残りライン数です。</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>理論値</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>予想スコア</translation>
    </message>
    <message>
        <source>Your score at the end of the runway, if you go on earning as much a line as you have so far.</source>
        <translation>1ラインあたりの得点がこのまま続いた場合の、理論値と同じ時点でのスコアです。</translation>
    </message>
    <message>
        <source>Chance of a maxout</source>
        <translation>カンスト確率</translation>
    </message>
    <message>
        <source>DAS charge</source>
        <translation>DAS溜め</translation>
    </message>
    <message>
        <source>The DAS counter. When it is full, a held direction moves the next piece at once.</source>
        <translation>DASカウンターです。満タンなら、方向キーを押したままで次のミノがすぐに動きます。</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>How far you are ahead of the target, by TetrisGYM&apos;s number, until 230 lines; or ahead of your best game at the same line count.</source>
        <translation>目標に対するリード（TetrisGYM方式、230ラインまで）、または同じライン数でのベストゲームに対するリードです。</translation>
    </message>
    <message>
        <source>Tetris rate needed</source>
        <translation>必要テトリス率</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>連打Hz</translation>
    </message>
    <message>
        <source>The speed of your latest burst of taps. The delay is the frames from the spawn to your first tap; below zero, you pressed too early and the press was lost.</source>
        <translation>直近の連打の速さです。遅延はミノの出現から最初の入力までのフレーム数で、マイナスなら押すのが早すぎて入力が無効になっています。</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>The buttons that the game sees on this frame.</source>
        <translation>このフレームでゲームが認識しているボタンです。</translation>
    </message>
    <message>
        <source>Piece statistics</source>
        <translation>ミノ統計</translation>
    </message>
    <message>
        <source>How many of each piece have been dealt.</source>
        <translation>各ミノが出た回数です。</translation>
    </message>
    <message>
        <source>GOAL %1</source>
        <translation>目標 %1</translation>
    </message>
    <message>
        <source>SURVIVED</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>TO SURVIVE</source>
        <translation>生存まで</translation>
    </message>
    <message>
        <source>TETRIS RATE</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>BURN</source>
        <translation>バーン</translation>
    </message>
    <message>
        <source>BURNS COST</source>
        <translation>バーン損失</translation>
    </message>
    <message>
        <source>DROUGHT</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>HZ</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>%1× · delay %2</source>
        <translation>%1打 · 遅延%2</translation>
    </message>
    <message>
        <source>PIECES</source>
        <translation>ミノ</translation>
    </message>
    <message>
        <source>TO LEVEL %1</source>
        <translation>レベル%1まで</translation>
    </message>
    <message>
        <source>NEXT SPEED</source>
        <translation>加速まで</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>PACE</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>MAXOUT CHANCE</source>
        <translation>カンスト確率</translation>
    </message>
    <message>
        <source>PROJECTION</source>
        <translation>予想スコア</translation>
    </message>
    <message>
        <source>RUNWAY</source>
        <translation>理論値</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>Lv%1まで</translation>
    </message>
    <message>
        <source>RATE NEEDED</source>
        <translation>必要テトリス率</translation>
    </message>
    <message>
        <source>DONE</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>到達不可</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>NEXT</translation>
    </message>
    <message>
        <source>LEVEL</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that reaches the killscreen (level 29, or 19 on PAL), and after that ten levels on, up to 39. Under 999,999, no maxout can come before it.</source>
        <translation>キルスクリーン（レベル29、PALは19）に到達するまでに、まだ出せる最高スコアです。その後は10レベル先まで（最大39）。999,999未満なら、それまでのカンストは不可能です。</translation>
    </message>
    <message>
        <source>The Tetris rate from here on that reaches the pace target, or else a maxout, by the killscreen, if every burn is a Single. A game that starts there has until the end of its first runway.</source>
        <translation>バーンがすべてシングルの場合に、キルスクリーンまでにペース目標（なければカンスト）へ届くテトリス率です。キルスクリーンから始めたゲームは、最初の理論値の区間の終わりまでで計算します。</translation>
    </message>
    <message>
        <source>TRANSITION</source>
        <translation>到達時</translation>
    </message>
    <message>
        <source>at %1 lines</source>
        <translation>%1ライン時</translation>
    </message>
    <message>
        <source>MAXOUT</source>
        <translation>カンスト</translation>
    </message>
    <message numerus="yes">
        <source>%n TETRIS(ES)</source>
        <translation>
            <numerusform>%n TETRIS</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to spare</source>
        <translation>
            <numerusform>余裕%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>Runway to the transition</source>
        <translation>トランジションまでの理論値</translation>
    </message>
    <message>
        <source>The highest score still possible by the clear that brings the first level-up. After it, the score that you had.</source>
        <translation>最初のレベルアップまでに取れる最高スコアです。その後は、到達時のスコアを示します。</translation>
    </message>
    <message>
        <source>Tetrises to a maxout</source>
        <translation>カンストまでのテトリス数</translation>
    </message>
    <message>
        <source>Near the end, how many Tetrises a maxout takes, and how many lines you can burn and still score them before the killscreen.</source>
        <translation>終盤に、カンストに必要なテトリス数と、キルスクリーンまでにバーンできるライン数を示します。</translation>
    </message>
    <message>
        <source>Your chance of reaching 999,999 from here, going by your recent clears and top-outs at each speed, and by the holes and height of your stack.</source>
        <translation>ここから999,999に届く確率です。速度ごとの最近の消去とゲームオーバー、および地形の穴と高さから求めます。</translation>
    </message>
    <message>
        <source>Lines left until this attempt counts as survived.</source>
        <translation>この挑戦が生存となるまでの残りライン数。</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>In all: %1 of %2</source>
        <translation>通算：%2回中%1回</translation>
    </message>
    <message numerus="yes">
        <source>Best %1 in %n attempt(s)</source>
        <translation>
            <numerusform>ベスト%1（挑戦%n回）</numerusform>
        </translation>
    </message>
    <message>
        <source>Last %1: best %2</source>
        <translation>直近%1回: ベスト%2</translation>
    </message>
    <message>
        <source>Last %1: succeeded in %2</source>
        <translation>直近%1回：%2回成功</translation>
    </message>
    <message>
        <source>Last %1: survived %2</source>
        <translation>直近%1回: 生存%2回</translation>
    </message>
    <message>
        <source>(%1 of the %2 before)</source>
        <translation>（その前は%2回中%1回）</translation>
    </message>
    <message>
        <source>Last %1: median %2</source>
        <translation>直近%1回: 中央値%2</translation>
    </message>
    <message>
        <source>(%1 before)</source>
        <translation>（その前は%1）</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A score, and the line count at which it stood.</extracomment>
        <translation>%1（%2ライン）</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Level 19</source>
        <translation>レベル19</translation>
    </message>
    <message>
        <source>Level 20</source>
        <translation>レベル20</translation>
    </message>
    <message>
        <source>Post-transition</source>
        <translation>トランジション後</translation>
    </message>
    <message>
        <source>Level 29</source>
        <translation>レベル29</translation>
    </message>
    <message>
        <source>Level 39</source>
        <translation>レベル39</translation>
    </message>
    <message>
        <source>Killscreen</source>
        <translation>キルスクリーン</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n line(s)</source>
        <translation>
            <numerusform>%nラインで%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Maxout line</source>
        <translation>カンスト到達ライン</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1（開始時%2）</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Player 1&apos;s last round</source>
        <translation>プレイヤー1の最終ラウンド</translation>
    </message>
    <message>
        <source>Power of this game</source>
        <translation>このゲームのパワー</translation>
    </message>
    <message>
        <source>Soft-drop points</source>
        <translation>ソフトドロップ点</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>no</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>Clears of 1, 2, 3, 4</source>
        <translation>1・2・3・4ライン消し</translation>
    </message>
    <message>
        <source>Lines burned</source>
        <translation>バーン合計</translation>
    </message>
    <message>
        <source>%1, costing %2</source>
        <translation>%1（損失%2）</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ミノ数</translation>
    </message>
    <message>
        <source>Droughts</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>%1, longest wait %2</source>
        <translation>%1回、最長%2個</translation>
    </message>
    <message>
        <source>Evenness</source>
        <translation>ツモの偏り</translation>
    </message>
    <message>
        <source>Tetris-ready</source>
        <translation>テトリス待ち率</translation>
    </message>
    <message>
        <source>DAS at spawn</source>
        <translation>出現時のDAS</translation>
    </message>
    <message>
        <source>Tap Hz</source>
        <translation>連打Hz</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>the buttons do not give the stored score</source>
        <translation>入力と保存されたスコアが一致しません</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>kept out of bests</source>
        <translation>自己ベストの対象外</translation>
    </message>
    <message>
        <source>The ghost&apos;s score</source>
        <translation>ゴーストのスコア</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>テトリス</translation>
    </message>
    <message>
        <source>Cost of burns</source>
        <translation>バーン損失</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最長ドラウト</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message numerus="yes">
        <source>A new history has been made, with %Ln game(s). The damaged one is kept as %1.</source>
        <translation>
            <numerusform>%Ln件のゲームを含む新しい履歴を作成しました。破損した履歴は %1 として残してあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history %1 needs no rescue.</source>
        <translation>履歴 %1 を救出する必要はありません。</translation>
    </message>
    <message>
        <source>None of its games can be read.</source>
        <translation>読み込めるゲームはありません。</translation>
    </message>
</context>
<context>
    <name>Restored</name>
    <message numerus="yes">
        <source>%n game(s) restored. Nothing was removed.</source>
        <translation>
            <numerusform>%n件のゲームを復元しました。削除されたものはありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) got a note or tags.</source>
        <translation>
            <numerusform>%n件のゲームにメモやタグを追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged game(s) repaired.</source>
        <translation>
            <numerusform>破損した%n件のゲームを修復しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewPlots</name>
    <message>
        <source>this game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>pace for %1</source>
        <translation>%1ペース</translation>
    </message>
    <message>
        <source>your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
</context>
<context>
    <name>RivalNotes</name>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Lnライン</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no full game from this level to race yet.</source>
        <translation>比較できる、このレベルからの通しプレイがまだありません。</translation>
    </message>
    <message>
        <source>You race your %1 from %2.</source>
        <translation>%2の%1点のゲームと競います。</translation>
    </message>
    <message numerus="yes">
        <source>A computer like you needs %n full game(s) of yours to go by.</source>
        <translation>
            <numerusform>自分に似たCPUには、あなたのフルゲームが%n回必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It plays with %1, and aims for your median of %2.</source>
        <translation>%1でプレイし、あなたの中央値%2点を目安にします。</translation>
    </message>
    <message>
        <source>%1: Power %2.</source>
        <translation>%1: パワー%2。</translation>
    </message>
    <message>
        <source>Power %1, %2, games played: %3.</source>
        <translation>パワー%1、%2、プレイ回数%3。</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>COM</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>フレンド</translation>
    </message>
    <message>
        <source>Ghost of %1, from %2</source>
        <translation>%1点のゴースト（%2）</translation>
    </message>
    <message>
        <source>Ghost of %1</source>
        <translation>%1点のゴースト</translation>
    </message>
    <message>
        <source>Computer like %1</source>
        <translation>%1に似たCPU</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>2人目のプレイヤー</translation>
    </message>
    <message>
        <source>Computer of %1</source>
        <translation>%1点のCPU</translation>
    </message>
    <message>
        <source>Computer like you</source>
        <translation>自分に似たCPU</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>CPU（かんたん）</translation>
    </message>
    <message>
        <source>Normal computer</source>
        <translation>CPU（ふつう）</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>CPU（むずかしい）</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>あなたの勝ち</translation>
    </message>
    <message>
        <source>The ghost wins</source>
        <translation>ゴーストの勝ち</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>COMの勝ち</translation>
    </message>
    <message>
        <source>Your friend wins</source>
        <translation>フレンドの勝ち</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Player 1 has won %1 and lost %2.</source>
        <translation>プレイヤー1の%1勝%2敗です。</translation>
    </message>
    <message>
        <source>Against this rival you have won %1 and lost %2.</source>
        <translation>この相手には%1勝%2敗です。</translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>ラウンド%1: %2</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未終了</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ツモ</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 at %2: %3.</source>
        <translation>%1（%2）: %3。</translation>
    </message>
</context>
<context>
    <name>RoutineMode</name>
    <message>
        <source>See the summary</source>
        <translation>まとめを見る</translation>
    </message>
    <message>
        <source>Next drill</source>
        <translation>次のドリル</translation>
    </message>
    <message>
        <source>Next: %1.</source>
        <translation>次：%1。</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間終了</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1/%2</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>残り%1分</translation>
    </message>
    <message>
        <source>difficulty %1 of %2</source>
        <translation>難易度 %1/%2</translation>
    </message>
    <message>
        <source>leave the routine for now</source>
        <translation>メニューを中断する</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Routine done</source>
        <translation>メニュー完了</translation>
    </message>
    <message>
        <source>nothing to play</source>
        <translation>対象なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) of practice.</source>
        <translation>
            <numerusform>%n分練習しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>These games will shape your next routine.</source>
        <translation>今回のゲームは次のメニューに反映されます。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>the coach grades only the NES&apos;s A-Type, for one player and with the usual board and controls</source>
        <translation>コーチが評価できるのは、通常の盤面と操作による1人用のNES A-TYPEだけです</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>これはファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 MiB</source>
        <translation>ファイルが大きすぎます。上限は%1 MiBです</translation>
    </message>
    <message>
        <source>the gzip data is cut off</source>
        <translation>gzipデータが途中で切れています</translation>
    </message>
    <message>
        <source>the gzip data is damaged</source>
        <translation>gzipデータが破損しています</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>展開後のサイズが上限の%1 MiBを超えます</translation>
    </message>
    <message>
        <source>this folder holds no .replay or .ngf file</source>
        <translation>このフォルダーには .replay ファイルも .ngf ファイルもありません</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the buttons do not give the stated score, so the game is kept out of bests</source>
        <translation>入力と記載のスコアが一致しないため、このゲームは自己ベストの対象外です</translation>
    </message>
    <message>
        <source>the recording has no game %1</source>
        <translation>この記録にゲーム%1はありません</translation>
    </message>
    <message>
        <source>the file is cut off; its whole frames were read</source>
        <translation>ファイルが途中で切れているため、完全なフレームだけを読み込みました</translation>
    </message>
    <message>
        <source>STREAK</source>
        <translation>連続</translation>
    </message>
    <message>
        <source>MADE</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>Dig to the bottom of the worst stack there is, in as few lines as you can.</source>
        <translation>最悪の地形を、できるだけ少ないライン数で底まで掘ります。</translation>
    </message>
    <message>
        <source>%1 high</source>
        <translation>%1段</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each resets the board</source>
        <translation>%1と%2は併用できません。どちらも盤面をリセットします</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 resets the board after every piece</source>
        <translation>%1と%2は併用できません。%1は1手ごとに盤面をリセットします</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each deals its own pieces</source>
        <translation>%1と%2は併用できません。どちらも独自のツモを使います</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 deals its own pieces</source>
        <translation>%1と%2は併用できません。%1は独自のツモを使います</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each keeps its own score</source>
        <translation>%1と%2は併用できません。どちらも独自のスコアを使います</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 keeps its own score</source>
        <translation>%1と%2は併用できません。%1は独自のスコアを使います</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each holds the level</source>
        <translation>%1と%2は併用できません。どちらもレベルを固定します</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: in %1 the level never rises</source>
        <translation>%1と%2は併用できません。%1ではレベルが上がりません</translation>
    </message>
    <message>
        <source>%1 needs A-Type: B-Type has its own board and goal</source>
        <translation>%1はA-TYPE専用です。B-TYPEには独自の盤面と目標があります</translation>
    </message>
    <message>
        <source>a qualifier cannot have %1: it is played by the usual rules and at full speed</source>
        <translation>予選では%1を使えません。予選は通常のルールと速度で行います</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>show, and play on</source>
        <translation>表示して続行</translation>
    </message>
    <message>
        <source>top out</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>freeze</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Every possible crash</source>
        <translation>全クラッシュ候補</translation>
    </message>
    <message>
        <source>CRASHES</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation>クランチ</translation>
    </message>
    <message>
        <source>Stack in a narrower well, where each piece has fewer places to go.</source>
        <translation>置き場所の限られた、幅の狭いフィールドで積みます。</translation>
    </message>
    <message>
        <source>Crunch needs A-Type: its walls would cover B-Type&apos;s holes</source>
        <translation>クランチはA-TYPE専用です。壁がB-TYPEの穴をふさいでしまいます</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: the walls would cover the holes</source>
        <translation>%1と%2は併用できません。壁が穴をふさいでしまいます</translation>
    </message>
    <message>
        <source>no walls</source>
        <translation>壁なし</translation>
    </message>
    <message>
        <source>walls: %1 left, %2 right</source>
        <translation>壁: 左%1列、右%2列</translation>
    </message>
    <message>
        <source>DAS Delay</source>
        <translation>DAS遅延</translation>
    </message>
    <message>
        <source>Play with a quicker DAS, to learn high speeds before your hands can tap them.</source>
        <translation>DASを速くして、連打が追いつく前から高速域を練習します。</translation>
    </message>
    <message>
        <source>%1-frame delay</source>
        <translation>遅延%1フレーム</translation>
    </message>
    <message>
        <source>DAS Drill</source>
        <translation>DASドリル</translation>
    </message>
    <message>
        <source>Keep DAS charged for as many pieces in a row as you can.</source>
        <translation>DASの溜めを、できるだけ多くのミノで切らさずに保ちます。</translation>
    </message>
    <message>
        <source>LOST</source>
        <translation>溜め切れ</translation>
    </message>
    <message>
        <source>DAS Only</source>
        <translation>DAS限定</translation>
    </message>
    <message>
        <source>Double Killscreen</source>
        <translation>倍速キルスクリーン</translation>
    </message>
    <message>
        <source>Survive at two rows a frame, the speed that ends championship games.</source>
        <translation>大会のゲームを終わらせる、1フレーム2段の速度で生き残ります。</translation>
    </message>
    <message>
        <source>Drought</source>
        <translation>ドラウト</translation>
    </message>
    <message>
        <source>Get fewer long bars, and learn to burn safely while you wait for one.</source>
        <translation>Iミノを減らし、待つ間に安全にバーンする練習をします。</translation>
    </message>
    <message>
        <source>%1: every long bar is dealt</source>
        <translation>%1: Iミノはすべて出現</translation>
    </message>
    <message>
        <source>no long bars</source>
        <translation>Iミノなし</translation>
    </message>
    <message>
        <source>%1 in 16 long bars withheld</source>
        <translation>Iミノ16本中%1本を除外</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>底上げ</translation>
    </message>
    <message>
        <source>Play on a raised floor, where every piece has less time to reach the sides.</source>
        <translation>床を高くして、ミノを端まで運ぶ時間が短い状態でプレイします。</translation>
    </message>
    <message>
        <source>B-Type cannot be won on a floor of 0, where no row clears</source>
        <translation>底上げ0ではラインが消えないため、B-TYPEをクリアできません</translation>
    </message>
    <message>
        <source>%2 needs rows to clear, and on a %1 of 0 none does</source>
        <translation>%2にはライン消去が必要ですが、%1が0だとラインが消えません</translation>
    </message>
    <message>
        <source>%1 and %2 together leave no room for a piece</source>
        <translation>%1と%2を併用すると、ミノを置く場所がなくなります</translation>
    </message>
    <message>
        <source>no row ever clears</source>
        <translation>ライン消去なし</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>せり上がり</translation>
    </message>
    <message>
        <source>Dig through rows that keep coming from below.</source>
        <translation>下から次々にせり上がるブロックを掘ります。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: new rows would bury the goal</source>
        <translation>%1と%2は併用できません。新しい段でゴールが埋まってしまいます</translation>
    </message>
    <message>
        <source>always Tetris-ready</source>
        <translation>常にテトリス待ち</translation>
    </message>
    <message>
        <source>random holes</source>
        <translation>バラ穴</translation>
    </message>
    <message>
        <source>holes in line</source>
        <translation>直列穴</translation>
    </message>
    <message>
        <source>a row every other piece</source>
        <translation>2手ごとに1段</translation>
    </message>
    <message>
        <source>endless dig</source>
        <translation>無限掘り</translation>
    </message>
    <message>
        <source>Hard Drop</source>
        <translation>ハードドロップ</translation>
    </message>
    <message>
        <source>Drop with Up or Select onto a ghost, to practise many stacking choices in little time.</source>
        <translation>上かSelectでゴーストの位置に落とし、短時間で積みの判断を数多く練習します。</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>インビジブル</translation>
    </message>
    <message>
        <source>Play without seeing the stack, so that you learn to keep it in your head.</source>
        <translation>積みが見えない状態でプレイし、地形を覚える力を鍛えます。</translation>
    </message>
    <message>
        <source>double speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>rising floor</source>
        <translation>床が上昇</translation>
    </message>
    <message>
        <source>invisible stack</source>
        <translation>積みが透明</translation>
    </message>
    <message>
        <source>game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Line cap</source>
        <translation>ラインキャップ</translation>
    </message>
    <message>
        <source>%1 must be &quot;level&quot; and 0-255, or &quot;lines&quot; and 0-3190 in tens, then double-speed, floor, invisible or halt; not &quot;%2&quot;</source>
        <translation>%1 には &quot;level&quot; と0-255、または &quot;lines&quot; と0-3190（10刻み）に続けて、double-speed、floor、invisible、halt のいずれかを指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>a %1 cannot raise the floor in %2, which resets the board after every piece</source>
        <translation>%2は1手ごとに盤面をリセットするため、%1で床を上げることはできません</translation>
    </message>
    <message>
        <source>Low Stack</source>
        <translation>低積み</translation>
    </message>
    <message>
        <source>Keep the stack under a line, as the fastest levels demand.</source>
        <translation>最高速域で求められるように、積みを制限線より低く保ちます。</translation>
    </message>
    <message>
        <source>with this %2 the stack starts at or over the line of %1</source>
        <translation>この%2の設定では、開始時の積みが%1の制限線に達してしまいます</translation>
    </message>
    <message>
        <source>at most %1 high</source>
        <translation>%1段まで</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Stay at one speed for as long as you can, to build consistency and stamina.</source>
        <translation>同じ速度でできるだけ長く続け、安定感と持久力を鍛えます。</translation>
    </message>
    <message>
        <source>Marathon needs A-Type: B-Type already keeps one speed</source>
        <translation>マラソンはA-TYPE専用です。B-TYPEはもともと速度が一定です</translation>
    </message>
    <message>
        <source>%2 needs the usual level-ups, which this kind of %1 does not have</source>
        <translation>%2には通常のレベルアップが必要ですが、この種類の%1にはありません</translation>
    </message>
    <message>
        <source>level stays</source>
        <translation>レベル固定</translation>
    </message>
    <message>
        <source>level rises, points stay</source>
        <translation>レベル上昇、配点固定</translation>
    </message>
    <message>
        <source>level from 0, points stay</source>
        <translation>レベル0から、配点固定</translation>
    </message>
    <message>
        <source>level and points rise</source>
        <translation>レベルも配点も上昇</translation>
    </message>
    <message>
        <source>level and points from 0</source>
        <translation>レベルも配点も0から</translation>
    </message>
    <message>
        <source>Disable pause</source>
        <translation>ポーズ禁止</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>your best game</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Pace needs A-Type: B-Type ends at 25 lines</source>
        <translation>ペースはA-TYPE専用です。B-TYPEは25ラインで終わります</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ツモ</translation>
    </message>
    <message>
        <source>%1 must be at most a million letters out of TJZOSLI, not &quot;%2&quot;</source>
        <translation>%1 には TJZOSLI の文字を100万個以内で指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Quick Tap</source>
        <translation>クイックタップ</translation>
    </message>
    <message>
        <source>Get a long bar over a tower and against the wall, again and again.</source>
        <translation>Iミノでタワーを越えて壁際に入れる操作を繰り返します。</translation>
    </message>
    <message>
        <source>no tower</source>
        <translation>タワーなし</translation>
    </message>
    <message>
        <source>tower on the right, %1 high</source>
        <translation>右に%1段のタワー</translation>
    </message>
    <message>
        <source>tower on the left, %1 high</source>
        <translation>左に%1段のタワー</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>%1 must be 6 hex digits that do not begin 0000 or 0001, not &quot;%2&quot;</source>
        <translation>%1 には 0000 や 0001 で始まらない16進数6桁を指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Setups</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Repeat one tuck or spin until your hands know its timing.</source>
        <translation>差し込みや回転入れを1つ選び、タイミングを手が覚えるまで繰り返します。</translation>
    </message>
    <message>
        <source>tuck to the left</source>
        <translation>左への差し込み</translation>
    </message>
    <message>
        <source>tuck to the right</source>
        <translation>右への差し込み</translation>
    </message>
    <message>
        <source>square tuck</source>
        <translation>Oミノの差し込み</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>Tスピン</translation>
    </message>
    <message>
        <source>Z-spin</source>
        <translation>Zスピン</translation>
    </message>
    <message>
        <source>S-spin</source>
        <translation>Sスピン</translation>
    </message>
    <message>
        <source>J-spin</source>
        <translation>Jスピン</translation>
    </message>
    <message>
        <source>L-spin</source>
        <translation>Lスピン</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>積み方</translation>
    </message>
    <message>
        <source>See spikes, narrow gaps and overhangs marked as you make them.</source>
        <translation>突起、狭い溝、屋根を作ると、その場で印が付きます。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: one marks the cells that the other hides</source>
        <translation>%1と%2は併用できません。一方が印を付けるマスを、もう一方が隠してしまいます</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>%1 must be 20 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 には16進数3桁（3ff 以下）を20段分指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>%1 must be 200 digits from 0 to 3, not &quot;%2&quot;</source>
        <translation>%1 には0から3の数字を200個指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>from your games</source>
        <translation>自分のゲームから</translation>
    </message>
    <message>
        <source>made up, clean</source>
        <translation>自動生成（きれい）</translation>
    </message>
    <message>
        <source>made up, a hole or two</source>
        <translation>自動生成（穴1～2個）</translation>
    </message>
    <message>
        <source>made up, rough</source>
        <translation>自動生成（荒れ気味）</translation>
    </message>
    <message>
        <source>B-Type makes its own board</source>
        <translation>B-TYPEは独自の盤面を作ります</translation>
    </message>
    <message>
        <source>colours and board must fill the same cells</source>
        <translation>colours と board は同じマスを埋めている必要があります</translation>
    </message>
    <message>
        <source>T-Spins</source>
        <translation>Tスピン</translation>
    </message>
    <message>
        <source>Spin a T into a covered slot, wherever it appears.</source>
        <translation>さまざまな位置に現れる屋根付きの穴に、Tミノを回し入れます。</translation>
    </message>
    <message>
        <source>%1 must list a frame and 4 hex digits for each takeover, in order, not &quot;%2&quot;</source>
        <translation>%1 には引き継ぎごとのフレームと16進数4桁を順に指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Tap Quantity</source>
        <translation>タップ回数</translation>
    </message>
    <message>
        <source>Tap exactly as often as each well needs, no more and no less.</source>
        <translation>穴の位置に合わせて、ちょうど必要な回数だけタップします。</translation>
    </message>
    <message>
        <source>TAPS</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>THEN</source>
        <translation>次</translation>
    </message>
    <message>
        <source>%1 high, no clear delay</source>
        <translation>%1段、消去待ちなし</translation>
    </message>
    <message>
        <source>%1 L</source>
        <translation>左%1</translation>
    </message>
    <message>
        <source>%1 R</source>
        <translation>右%1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>%1 makes sense only with %2</source>
        <translation>%1 は %2 と併用する場合にのみ指定できます</translation>
    </message>
    <message>
        <source>0, level-up every 10 lines</source>
        <translation>0、10ライン毎にレベル上昇</translation>
    </message>
    <message>
        <source>Transition needs A-Type: B-Type has no level-ups</source>
        <translation>トランジションはA-TYPE専用です。B-TYPEにはレベルアップがありません</translation>
    </message>
    <message>
        <source>Lines to survive</source>
        <translation>生存ライン数</translation>
    </message>
    <message>
        <source>Stop when survived</source>
        <translation>生存したら終了</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 games</source>
        <translation>ファイル内のゲーム数が上限の%1件を超えています</translation>
    </message>
    <message>
        <source>not a replay: it must begin &quot;rightwell-replay 1&quot;</source>
        <translation>リプレイではありません。先頭は &quot;rightwell-replay 1&quot; である必要があります</translation>
    </message>
    <message>
        <source>replay version %1 is newer than this program, which reads up to version %2</source>
        <translation>バージョン%1のリプレイは新しすぎます。このプログラムが読めるのはバージョン%2までです</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot; or &quot;inputs:&quot;, not &quot;%1&quot;</source>
        <translation>&quot;key: value&quot; か &quot;inputs:&quot; が必要な位置に &quot;%1&quot; があります</translation>
    </message>
    <message>
        <source>the inputs must begin on the next line</source>
        <translation>入力データは次の行から始めてください</translation>
    </message>
    <message>
        <source>the file ends before the line &quot;inputs:&quot;</source>
        <translation>&quot;inputs:&quot; の行より前でファイルが終わっています</translation>
    </message>
    <message>
        <source>%1 was already given on line %2</source>
        <translation>%1 は%2行目ですでに指定されています</translation>
    </message>
    <message>
        <source>the header has too many keys</source>
        <translation>ヘッダーのキーが多すぎます</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; write &quot;trainer: %1&quot;</source>
        <translation>&quot;%1&quot; というキーはありません。&quot;trainer: %1&quot; と書いてください</translation>
    </message>
    <message>
        <source>trainer-value must have one value for each trainer</source>
        <translation>trainer-value にはトレーナーごとに値を1つ指定してください</translation>
    </message>
    <message>
        <source>unknown trainer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; というトレーナーはありません</translation>
    </message>
    <message>
        <source>the trainer %1 is listed twice</source>
        <translation>トレーナー %1 が重複しています</translation>
    </message>
    <message>
        <source>expected a count of frames from 1 up, then letters out of UDLRABsS or -; not &quot;%1&quot;</source>
        <translation>1以上のフレーム数に続けて、UDLRABsS の文字か - を指定してください。&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>the replay is too long: the limit is %1 frames</source>
        <translation>リプレイが長すぎます。上限は%1フレームです</translation>
    </message>
    <message>
        <source>the takeover comes after the last frame</source>
        <translation>引き継ぎ位置が最終フレームより後にあります</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1フレーム</translation>
    </message>
    <message>
        <source>%1 frames, then every %2</source>
        <translation>初回%1F、以降%2Fごと</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1（レベル%2から）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>recordings, frame by frame</source>
        <translation>記録とフレーム単位で照合</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Frames a minute</source>
        <translation>1分あたりのフレーム数</translation>
    </message>
    <message>
        <source>DAS</source>
        <translation>DAS</translation>
    </message>
    <message>
        <source>Frames a row on level 0</source>
        <translation>1段のフレーム数（レベル0）</translation>
    </message>
    <message>
        <source>Frames a row on level 9</source>
        <translation>1段のフレーム数（レベル9）</translation>
    </message>
    <message>
        <source>Frames a row at top speed</source>
        <translation>1段のフレーム数（最高速）</translation>
    </message>
    <message>
        <source>Lock delay on level 9</source>
        <translation>固定猶予（レベル9）</translation>
    </message>
    <message>
        <source>Long bars in 1,000 pieces</source>
        <translation>1,000個中のIミノの数</translation>
    </message>
    <message>
        <source>The Tetris that leaves level 9</source>
        <translation>レベル9を抜けるテトリス</translation>
    </message>
    <message>
        <source>Score cap</source>
        <translation>スコア上限</translation>
    </message>
    <message>
        <source>Tetrises from level 9 to the cap</source>
        <translation>レベル9から上限までのテトリス数</translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation>検証方法</translation>
    </message>
    <message>
        <source>published descriptions only</source>
        <translation>公開されている解説のみ</translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Heart mode</source>
        <translation>ハートモード</translation>
    </message>
    <message>
        <source>Into level 20</source>
        <translation>レベル20突入</translation>
    </message>
    <message>
        <source>Game type</source>
        <translation>ゲームタイプ</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>ウルトラ</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40ライン</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>profile 1</source>
        <translation>プロフィール1</translation>
    </message>
    <message>
        <source>profile 2</source>
        <translation>プロフィール2</translation>
    </message>
    <message>
        <source>profile 3</source>
        <translation>プロフィール3</translation>
    </message>
    <message>
        <source>%1 must be 18 rows of 3 hex digits, each at most 3ff, not &quot;%2&quot;</source>
        <translation>%1 には16進数3桁（3ff 以下）を18段分指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>only B-Type, 40 Lines and a match have a height</source>
        <translation>高さを指定できるのはB-TYPE、40ライン、対戦だけです</translation>
    </message>
    <message>
        <source>B-Type has no level-ups</source>
        <translation>B-TYPEにはレベルアップがありません</translation>
    </message>
    <message>
        <source>%1 must be a UTC time such as 2026-01-31T18:30:00Z, not &quot;%2&quot;</source>
        <translation>%1 には 2026-01-31T18:30:00Z のようなUTC時刻を指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>NES</source>
        <translation>NES</translation>
    </message>
    <message>
        <source>Game Boy</source>
        <translation>ゲームボーイ</translation>
    </message>
    <message>
        <source>DX</source>
        <translation>DX</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>映像方式</translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation>NTSC</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>A-Type</source>
        <translation>A-TYPE</translation>
    </message>
    <message>
        <source>B-Type</source>
        <translation>B-TYPE</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>%1 must be 4 hex digits, not &quot;%2&quot;</source>
        <translation>%1 には16進数4桁を指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>%1 must be letters out of UDLRABsS, or -, not &quot;%2&quot;</source>
        <translation>%1 には UDLRABsS の文字か - を指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>Maxout from</source>
        <translation>カンスト基準</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>アシスト</translation>
    </message>
    <message>
        <source>%1 can list hint, slow-motion and coach, not &quot;%2&quot;</source>
        <translation>%1 に指定できるのは hint、slow-motion、coach です。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %3 to %4, not &quot;%2&quot;</source>
        <translation>%1 には%3から%4の整数を指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>%1 must be from %3 to %4 in steps of %5, not &quot;%2&quot;</source>
        <translation>%1 には%3から%4の値を%5刻みで指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>%1 must be one of %3, not &quot;%2&quot;</source>
        <translation>%1 には %3 のいずれかを指定してください。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot; for the game %2</source>
        <translation>ゲーム %2 に &quot;%1&quot; というキーはありません</translation>
    </message>
    <message>
        <source>only B-Type has a height</source>
        <translation>高さを指定できるのはB-TYPEだけです</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>a second player</source>
        <translation>プレイヤー2</translation>
    </message>
    <message>
        <source>Wins needed</source>
        <translation>先取本数</translation>
    </message>
    <message>
        <source>Opponent&apos;s height</source>
        <translation>相手の高さ</translation>
    </message>
    <message>
        <source>easy computer</source>
        <translation>COM（よわい）</translation>
    </message>
    <message>
        <source>normal computer</source>
        <translation>COM（ふつう）</translation>
    </message>
    <message>
        <source>hard computer</source>
        <translation>COM（つよい）</translation>
    </message>
    <message>
        <source>Modelled on</source>
        <translation>COMのモデル</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 makes sense only in a match</source>
        <translation>%1 は対戦でのみ指定できます</translation>
    </message>
    <message>
        <source>a match cannot have %1</source>
        <translation>対戦では%1を使えません</translation>
    </message>
    <message>
        <source>a match needs a seed, so that both players get the same pieces</source>
        <translation>両プレイヤーのツモをそろえるため、対戦にはシードが必要です</translation>
    </message>
    <message>
        <source>%1 must be one line of at most 240 bytes of UTF-8: &quot;%2&quot;</source>
        <translation>%1 はUTF-8で240バイト以内の1行にしてください: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %2 needs an empty well at the start</source>
        <translation>%1と%2は併用できません。%2は空の盤面から始める必要があります</translation>
    </message>
    <message>
        <source>LEVEL-UP IN</source>
        <translation>次のレベルまで</translation>
    </message>
    <message>
        <source>skipped, because its name or its folder&apos;s is not UTF-8: rename it and import it again</source>
        <translation>ファイル名かフォルダー名が UTF-8 でないためスキップしました。名前を変えて取り込み直してください</translation>
    </message>
    <message>
        <source>this is the history itself</source>
        <translation>これは履歴そのものです</translation>
    </message>
    <message>
        <source>the levels of game %1 do not come as the cartridge&apos;s do, so it is no full game</source>
        <translation>ゲーム%1はレベルの上がり方がカートリッジと異なるため、フルゲームではありません</translation>
    </message>
    <message>
        <source>row %1 has %2 cells, and needs 10, with 0 or . for each empty one</source>
        <translation>%1行目は%2マスですが、10マス必要です（空きは 0 か .）</translation>
    </message>
    <message>
        <source>it needs up to 20 rows of 10 cells, or else 60 hex digits, and has %1</source>
        <translation>10マス×20行まで、または16進数60桁が必要ですが、%1です</translation>
    </message>
    <message>
        <source>60 hex digits must be 20 rows of 3, each at most 3ff</source>
        <translation>16進数60桁は3桁×20行で、各行 3ff 以下にしてください</translation>
    </message>
    <message>
        <source>character %1 is no cell, at &quot;%2&quot;. Write 0 or . for empty and 1, 2, 3, X or # for filled, or give 60 hex digits or a StackRabbit request</source>
        <translation>%1文字目（&quot;%2&quot;）はマスではありません。空きは 0 か .、ブロックは 1、2、3、X、# で書くか、16進数60桁か StackRabbit のリクエストを指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: give one of IOLJTSZ, or its place among those from 0 to 6</source>
        <translation>&quot;%1&quot; はミノではありません。IOLJTSZ のいずれか、またはその順番（0～6）を指定してください</translation>
    </message>
    <message>
        <source>it is far too long: a board has 200 cells</source>
        <translation>長すぎます。盤面は200マスです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no hex digit: a seed is six out of 0-9 and A-F</source>
        <translation>&quot;%1&quot; は16進数ではありません。シードは 0-9 と A-F の6桁です</translation>
    </message>
    <message>
        <source>a seed is six hex digits, and this has %1</source>
        <translation>シードは16進数6桁ですが、%1桁です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no piece: the letters are TJZOSLI</source>
        <translation>&quot;%1&quot; はミノではありません。使える文字は TJZOSLI です</translation>
    </message>
    <message>
        <source>it holds none of the letters TJZOSLI</source>
        <translation>TJZOSLI の文字が含まれていません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no whole number, such as 700000 or 700,000</source>
        <translation>&quot;%1&quot; は 700000 や 700,000 のような整数ではありません</translation>
    </message>
    <message>
        <source>Count every frame that could crash a console, not only the likely ones.</source>
        <translation>確率の高いものだけでなく、実機がクラッシュしうるフレームをすべて数えます。</translation>
    </message>
    <message>
        <source>Ignore taps that are faster than DAS.</source>
        <translation>DASより速い連打を無視します。</translation>
    </message>
    <message>
        <source>What happens from the cap on. Tournaments use double speed from level 39.</source>
        <translation>キャップ到達後に起きることです。大会ではレベル39から倍速になります。</translation>
    </message>
    <message>
        <source>Start does nothing in play, as in tournaments that forbid pausing.</source>
        <translation>ポーズ禁止の大会と同様に、プレイ中はStartが効かなくなります。</translation>
    </message>
    <message>
        <source>The same pieces as TetrisGYM. Type or paste six hex digits, or press Right to draw some. A game with a seed that you chose sets no personal best.</source>
        <translation>TetrisGYMと同じツモになります。16進数6桁を入力するか貼り付けてください。右を押すとランダムに決まります。自分で選んだシードのゲームは自己ベストの対象外です。</translation>
    </message>
    <message>
        <source>The score to start from; you can type it.</source>
        <translation>開始時のスコアです。直接入力もできます。</translation>
    </message>
    <message>
        <source>The line count to start from; you can type it.</source>
        <translation>開始時のライン数です。直接入力もできます。</translation>
    </message>
    <message>
        <source>The score to start with. After 1,500,000 the next choice is the game in which the level rises every ten lines.</source>
        <translation>開始時のスコアです。1,500,000の次は、10ラインごとにレベルが上がるモードになります。</translation>
    </message>
    <message>
        <source>End the game there, or play on.</source>
        <translation>そこでゲームを終えるか、続けるかを選びます。</translation>
    </message>
    <message>
        <source>From 0 to 9.</source>
        <translation>0から9まで選べます。</translation>
    </message>
    <message>
        <source>Pieces fall as they do ten levels higher, for the same points.</source>
        <translation>得点はそのままで、ミノが10レベル上の速さで落ちます。</translation>
    </message>
    <message>
        <source>Each profile keeps its own Power and lines. The guest&apos;s are forgotten when you quit.</source>
        <translation>パワーとライン数はプロフィールごとに記録されます。ゲストの記録は終了時に消えます。</translation>
    </message>
    <message>
        <source>Two rows of garbage to start on for each step.</source>
        <translation>1上げるごとに、開始時のおじゃまブロックが2段増えます。</translation>
    </message>
    <message>
        <source>Each player chooses a start level.</source>
        <translation>開始レベルはプレイヤーごとに選びます。</translation>
    </message>
    <message>
        <source>How many rounds win the match. Each round has its own seed, which follows from the first.</source>
        <translation>勝利に必要なラウンド数です。各ラウンドのシードは、最初のシードから順に決まります。</translation>
    </message>
    <message>
        <source>PAL runs at 50 frames a second, with its own speeds and a faster DAS.</source>
        <translation>PALは毎秒50フレームで、落下速度が異なり、DASが速くなります。</translation>
    </message>
    <message>
        <source>Any level from 0 to 255; you can type it. On 0-9, hold A with Start for ten more.</source>
        <translation>レベルは0～255で、直接入力もできます。0-9では、Aを押しながらStartで+10。</translation>
    </message>
    <message>
        <source>How much garbage to start on. The cartridge stops at 5.</source>
        <translation>開始時のおじゃまブロックの量です。実機では5までです。</translation>
    </message>
    <message>
        <source>The clock starts with your first game. A game under way at the end may finish.</source>
        <translation>計時は最初のゲームから始まります。時間切れの時点でプレイ中のゲームは最後まで続けられます。</translation>
    </message>
    <message>
        <source>The score that counts as a maxout. Some events use 1,300,000.</source>
        <translation>カンストとみなすスコアです。1,300,000とする大会もあります。</translation>
    </message>
    <message>
        <source>Slow motion. Such a game is marked, and sets no personal best.</source>
        <translation>スローモーションです。ゲームに印が付き、自己ベストの対象外になります。</translation>
    </message>
    <message>
        <source>The better move leaves room for the next piece to appear.</source>
        <translation>より良い手なら次のミノが出る場所を残せます。</translation>
    </message>
    <message>
        <source>The better move scores a Tetris.</source>
        <translation>より良い手ならテトリスが取れます。</translation>
    </message>
    <message>
        <source>The better move burns less, and saves the lines for a Tetris.</source>
        <translation>より良い手ならバーンが少なく、ラインをテトリスに残せます。</translation>
    </message>
    <message>
        <source>The better move keeps DAS charged for the next piece.</source>
        <translation>より良い手なら次のミノまでDASを溜めておけます。</translation>
    </message>
    <message>
        <source>The better move lets the next piece in without a burn or a hole.</source>
        <translation>より良い手なら次のミノをバーンも穴もなしに置けます。</translation>
    </message>
    <message>
        <source>The better move leaves more room to get pieces to the left.</source>
        <translation>より良い手ならミノを左へ運ぶ余裕が増えます。</translation>
    </message>
    <message>
        <source>it comes from a list of scores, and has no replay</source>
        <translation>スコア一覧から取り込んだため、リプレイがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no date, such as 2026-01-31</source>
        <translation>&quot;%1&quot; は 2026-01-31 のような日付ではありません</translation>
    </message>
    <message>
        <source>there are more than %1 columns</source>
        <translation>列が%1を超えています</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>引用符が閉じられていません</translation>
    </message>
    <message>
        <source>the list is too long: the limit is %1 games</source>
        <translation>一覧が長すぎます。上限は%1ゲームです</translation>
    </message>
    <message>
        <source>the JSON cannot be read: %1</source>
        <translation>JSON を読み込めません：%1</translation>
    </message>
    <message>
        <source>Tetrises needed</source>
        <translation>必要なテトリス数</translation>
    </message>
    <message>
        <source>You start this many Tetrises short of a maxout. With eight, there is one line to spare.</source>
        <translation>カンストまでこの回数のテトリスが必要な状態で始めます。8回なら余裕は1ラインです。</translation>
    </message>
    <message>
        <source>Lines allowed</source>
        <translation>使えるライン数</translation>
    </message>
    <message>
        <source>Uncover every hole within this many lines.</source>
        <translation>このライン数以内にすべての穴を掘り出します。</translation>
    </message>
    <message>
        <source>digging needs a stack with holes</source>
        <translation>掘りには穴のある地形が必要です</translation>
    </message>
    <message>
        <source>HOLES</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>LINES LEFT</source>
        <translation>残りライン</translation>
    </message>
    <message>
        <source>Lines on 29</source>
        <translation>29でのライン数</translation>
    </message>
    <message>
        <source>How many lines past 230 count as surviving.</source>
        <translation>230ラインから何ライン進めば生存とするかです。</translation>
    </message>
    <message>
        <source>The score to reach by 230 lines.</source>
        <translation>230ラインまでに目指すスコアです。</translation>
    </message>
    <message>
        <source>Start on an empty board, on a stack that you really had at this point of a game, on one that the coach makes up, or on a mess that you made.</source>
        <translation>空の盤面、実際にこの時点であった地形、コーチが作る地形、自分で崩した地形のいずれかで始めます。</translation>
    </message>
    <message>
        <source>messes from your games</source>
        <translation>自分で崩した地形</translation>
    </message>
    <message>
        <source>Tap Course</source>
        <translation>連打コース</translation>
    </message>
    <message>
        <source>Tap or roll forty long bars over a tower that rises as you succeed, and learn how high you can stack.</source>
        <translation>成功すると高くなるタワーを、連打やローリングで棒40本に越えさせ、積める高さを調べます。</translation>
    </message>
    <message>
        <source>First tower</source>
        <translation>最初のタワー</translation>
    </message>
    <message>
        <source>How many rows high each tower is at the start.</source>
        <translation>開始時の各タワーの段数です。</translation>
    </message>
    <message>
        <source>every move in turn</source>
        <translation>全種類を順に</translation>
    </message>
    <message>
        <source>%1 taps left</source>
        <translation>左%1回</translation>
    </message>
    <message>
        <source>%1 taps right</source>
        <translation>右%1回</translation>
    </message>
    <message>
        <source>TOWER</source>
        <translation>タワー</translation>
    </message>
    <message>
        <source>BARS LEFT</source>
        <translation>残り本数</translation>
    </message>
    <message>
        <source>this drill needs A-Type</source>
        <translation>このドリルには A-Type が必要です</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: each has its own start and aim</source>
        <translation>%1 と %2 は組み合わせられません。開始状態と目標がそれぞれ異なります</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>順位の基準</translation>
    </message>
    <message>
        <source>What your result is. Choose as your event does.</source>
        <translation>何を結果とするかです。大会に合わせて選んでください。</translation>
    </message>
    <message>
        <source>maxouts and a kicker</source>
        <translation>カンスト数とキッカー</translation>
    </message>
    <message>
        <source>mean of the best games</source>
        <translation>上位ゲームの平均</translation>
    </message>
    <message>
        <source>best score</source>
        <translation>最高スコア</translation>
    </message>
    <message>
        <source>points by score</source>
        <translation>スコアに応じたポイント</translation>
    </message>
    <message>
        <source>Games that count</source>
        <translation>対象ゲーム数</translation>
    </message>
    <message>
        <source>The mean is of this many. One that you lack counts as 0.</source>
        <translation>この数の平均を取ります。足りない分は0点です。</translation>
    </message>
    <message>
        <source>Points for that</source>
        <translation>そのポイント</translation>
    </message>
    <message>
        <source>What a game earns by reaching the score above.</source>
        <translation>上のスコアに届いたゲームのポイントです。</translation>
    </message>
    <message>
        <source>One more each</source>
        <translation>1点追加の間隔</translation>
    </message>
    <message>
        <source>A game earns another point for each such step beyond it.</source>
        <translation>この点数を上乗せするごとに1ポイント増えます。</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>休憩</translation>
    </message>
    <message>
        <source>Once, between two games, Select stops the clock for up to this long.</source>
        <translation>ゲームの合間に一度だけ、Select で時計を最長この時間止められます。</translation>
    </message>
    <message>
        <source>a step cannot be a match, a qualifier or a spot in a game</source>
        <translation>対戦、予選、ゲーム途中の局面はステップにできません</translation>
    </message>
    <message>
        <source>the name must be at most %1 bytes of UTF-8</source>
        <translation>名前は UTF-8 で%1バイト以内にしてください</translation>
    </message>
    <message>
        <source>expected a line that begins &quot;step:&quot;, not &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ではなく、&quot;step:&quot; で始まる行が必要です</translation>
    </message>
    <message>
        <source>the routine has no step</source>
        <translation>メニューにステップがありません</translation>
    </message>
    <message>
        <source>not a routine that this version can read: those begin &quot;rightwell-routine 1&quot;</source>
        <translation>このバージョンで読めるメニューではありません。&quot;rightwell-routine 1&quot; で始まる必要があります</translation>
    </message>
    <message>
        <source>a routine has at most %1 steps</source>
        <translation>メニューのステップは最大%1個です</translation>
    </message>
    <message>
        <source>the routine is too large: the limit is %1 bytes</source>
        <translation>メニューが大きすぎます。上限は%1バイトです</translation>
    </message>
    <message>
        <source>this game is no match, and has no rounds</source>
        <translation>このゲームは対戦ではないため、ラウンドがありません</translation>
    </message>
    <message>
        <source>Points behind</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>How far ahead your rival was on topping out.</source>
        <translation>ゲームオーバーになった時点での相手のリードです。</translation>
    </message>
    <message>
        <source>From line</source>
        <translation>開始ライン</translation>
    </message>
    <message>
        <source>Where you take up the chase. Level 19 begins at 130 lines, and level 29 at 230.</source>
        <translation>追い上げを始める地点です。レベル19は130ライン、レベル29は230ラインからです。</translation>
    </message>
    <message>
        <source>BEHIND BY</source>
        <translation>点差</translation>
    </message>
    <message>
        <source>TETRISES TO GO</source>
        <translation>残りテトリス</translation>
    </message>
    <message>
        <source>a friend over a link</source>
        <translation>通信のフレンド</translation>
    </message>
    <message>
        <source>the computer</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>a computer like you</source>
        <translation>自分に似たCPU</translation>
    </message>
    <message>
        <source>Typical score</source>
        <translation>標準スコア</translation>
    </message>
    <message>
        <source>Opponent&apos;s level</source>
        <translation>相手のレベル</translation>
    </message>
    <message>
        <source>the name must have from 1 to %1 bytes</source>
        <translation>名前は1〜%1バイトにしてください</translation>
    </message>
    <message>
        <source>a profile has one name and one power, not &quot;%1&quot;</source>
        <translation>プロフィールには name と power が1つずつあり、「%1」は使えません</translation>
    </message>
    <message>
        <source>the file is too large: the limit is %1 bytes</source>
        <translation>ファイルが大きすぎます。上限は%1バイトです</translation>
    </message>
    <message>
        <source>not a profile that this version can read: those begin &quot;rightwell-profile 1&quot;</source>
        <translation>このバージョンで読めるプロフィールではありません。&quot;rightwell-profile 1&quot; で始まる必要があります</translation>
    </message>
    <message>
        <source>a profile needs a name and a power</source>
        <translation>プロフィールには name と power が必要です</translation>
    </message>
    <message>
        <source>a line with garbage lasts one frame</source>
        <translation>おじゃまのある行は1フレームだけです</translation>
    </message>
    <message>
        <source>the text is not UTF-8. It may be in an older encoding, or in UTF-16 without a byte-order mark. Save it as UTF-8</source>
        <translation>テキストがUTF-8ではありません。古い文字コードか、BOMのないUTF-16かもしれません。UTF-8で保存してください</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and its bytes do not say what it is. Save the list as &quot;CSV UTF-8&quot;, import its .xlsx or .ods file, or copy its cells and paste them into History</source>
        <translation>テキストがUTF-8ではなく、文字コードを判別できません。「CSV UTF-8」で保存するか、.xlsx や .ods ファイルをインポートするか、セルをコピーして履歴に貼り付けてください</translation>
    </message>
    <message>
        <source>the stack of game %1 cannot be seen, so it is no full game</source>
        <translation>ゲーム%1は積みが見えないため、フルゲームではありません</translation>
    </message>
    <message>
        <source>the day and the month cannot be told apart in &quot;%1&quot;, and the other dates do not settle it</source>
        <translation>「%1」は日と月を区別できず、ほかの日付からも決められません</translation>
    </message>
    <message>
        <source>it has no score</source>
        <translation>スコアがありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no score</source>
        <translation>「%1」はスコアではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Rightwell&apos;s games</source>
        <translation>「%1」はRightwellのゲームではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has its day and month in another order than the other dates</source>
        <translation>「%1」は日と月の順序がほかの日付と違います</translation>
    </message>
    <message>
        <source>there is no date, so the one above is taken</source>
        <translation>日付がないため、上の行の日付を使います</translation>
    </message>
    <message>
        <source>there is no date, so the day of the file or the paste is taken: %1</source>
        <translation>日付がないため、ファイルまたは貼り付けの日付を使います: %1</translation>
    </message>
    <message>
        <source>the list has the games of several players, such as &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>一覧には「%1」「%2」など複数のプレイヤーのゲームがあります</translation>
    </message>
    <message>
        <source>it is a game of &quot;%1&quot;</source>
        <translation>「%1」のゲームです</translation>
    </message>
    <message>
        <source>it sums up other rows, and is no game</source>
        <translation>ほかの行の集計であり、ゲームではありません</translation>
    </message>
    <message>
        <source>%1 seems to be one number, and needs quotation marks</source>
        <translation>%1 は1つの数のようです。引用符で囲んでください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no count of lines</source>
        <translation>「%1」はライン数ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no level</source>
        <translation>「%1」はレベルではありません</translation>
    </message>
    <message>
        <source>there is no start level, so %1 is taken</source>
        <translation>開始レベルがないため、%1とします</translation>
    </message>
    <message>
        <source>the score does not quite fit its lines, but it is a rounded one and is kept</source>
        <translation>スコアがライン数と少し合いませんが、概数なのでそのまま使います</translation>
    </message>
    <message>
        <source>a game from level %1 with a line count of %2 cannot score %3</source>
        <translation>レベル%1開始で%2ラインのゲームでは%3点になりません</translation>
    </message>
    <message>
        <source>what stands under &quot;%1&quot; is no number, and is not stored</source>
        <translation>「%1」の値は数ではないため保存しません</translation>
    </message>
    <message>
        <source>the levels do not fit starts, so they are taken for the levels that the games reached</source>
        <translation>レベルが開始レベルとしては合わないため、到達レベルとみなします</translation>
    </message>
    <message>
        <source>not a replay, a recording or a list with a column headed &quot;Score&quot;</source>
        <translation>リプレイでも記録でも、「Score」列のある一覧でもありません</translation>
    </message>
    <message>
        <source>the list has no game in it</source>
        <translation>一覧にゲームがありません</translation>
    </message>
    <message>
        <source>there are more than %1 tables</source>
        <translation>表が%1個を超えています</translation>
    </message>
    <message>
        <source>this is Excel&apos;s old .xls format, or a workbook with a password. Save it as .xlsx or .ods, with no password</source>
        <translation>Excelの古い .xls 形式か、パスワード付きのブックです。パスワードなしで .xlsx か .ods として保存してください</translation>
    </message>
    <message>
        <source>this zip file is no .xlsx or .ods spreadsheet. If it holds games, unpack it and import its folder</source>
        <translation>このzipファイルは .xlsx や .ods ではありません。ゲームが入っている場合は、展開してフォルダーをインポートしてください</translation>
    </message>
    <message>
        <source>the spreadsheet is damaged, or has a password: %1</source>
        <translation>スプレッドシートが壊れているか、パスワード付きです: %1</translation>
    </message>
    <message>
        <source>How many lines past the transition count as surviving it.</source>
        <translation>トランジション後に何ライン進めば生存とみなすか。</translation>
    </message>
    <message>
        <source>not a replay, nor a NestrisChamps recording with a game in it</source>
        <translation>リプレイでも、ゲームを含むNestrisChampsの記録でもありません</translation>
    </message>
    <message>
        <source>the notes in this file cannot be read</source>
        <translation>このファイルのメモは読み込めません</translation>
    </message>
    <message>
        <source>Against your rival</source>
        <translation>相手との差</translation>
    </message>
    <message>
        <source>Chase-down</source>
        <translation>追い上げ</translation>
    </message>
    <message>
        <source>Your rival has topped out, and you are behind. Pass that score before you top out too.</source>
        <translation>相手はゲームオーバーになり、あなたは負けています。力尽きる前にそのスコアを抜きましょう。</translation>
    </message>
    <message>
        <source>Chased it down</source>
        <translation>逆転成功</translation>
    </message>
    <message>
        <source>Short of a maxout</source>
        <translation>カンストまで</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>The last thirty lines, with a maxout just within reach.</source>
        <translation>カンストにぎりぎり届く、最後の30ラインです。</translation>
    </message>
    <message>
        <source>Closed it out</source>
        <translation>カンスト達成</translation>
    </message>
    <message>
        <source>Holes left</source>
        <translation>残った穴</translation>
    </message>
    <message>
        <source>Dig out</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>A mess that you really made. Uncover all of its holes.</source>
        <translation>実際に崩してしまった地形です。穴をすべて掘り出します。</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>掘り切り成功</translation>
    </message>
    <message>
        <source>Out of lines</source>
        <translation>ライン切れ</translation>
    </message>
    <message>
        <source>Holes remain</source>
        <translation>穴が残りました</translation>
    </message>
    <message>
        <source>Into level 29</source>
        <translation>レベル29突入</translation>
    </message>
    <message>
        <source>The ten lines before level 29: bring the stack down in time, and live on.</source>
        <translation>レベル29直前の10ライン。早めに地形を下げて生き残ります。</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>The ten lines before the speed changes, and the lines after it, over and over.</source>
        <translation>速度が変わる直前の10ラインとその後を、繰り返し練習します。</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Your best game plays beside you, on the same pieces. To race any other game, open it from History.</source>
        <translation>ベストのゲームが、同じミノで隣に再生されます。他のゲームと競うには、履歴から開いてください。</translation>
    </message>
    <message>
        <source>The turning points of your latest games, and your first errors on healthy boards. Each comes back until you have played it well on several days.</source>
        <translation>最近のゲームの分岐点と、健全な盤面での最初のミスです。何日か正しく置けるまで繰り返し出題されます。</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>A race to 30 lines, in which Doubles and better send garbage.</source>
        <translation>30ライン先取の勝負です。ダブル以上でおじゃまブロックを送ります。</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人対戦</translation>
    </message>
    <message>
        <source>NES match</source>
        <translation>NES対戦</translation>
    </message>
    <message>
        <source>As tournaments play it: the same pieces, no garbage, and the higher score wins.</source>
        <translation>大会と同じ形式です。同じツモ、おじゃまなしで、スコアの高いほうが勝ちです。</translation>
    </message>
    <message>
        <source>Game Boy match</source>
        <translation>ゲームボーイ対戦</translation>
    </message>
    <message>
        <source>DX match</source>
        <translation>DX対戦</translation>
    </message>
    <message>
        <source>Link match</source>
        <translation>通信対戦</translation>
    </message>
    <message>
        <source>VS. COM</source>
        <translation>VS. COM</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>CPUと対戦</translation>
    </message>
    <message>
        <source>An NES match against a rival who slips, and tops out, as people do.</source>
        <translation>人間のようにミスをしてゲームオーバーにもなる相手とのNES対戦です。</translation>
    </message>
    <message>
        <source>Race the computer, and bury it.</source>
        <translation>COMと競い、おじゃまブロックで埋めましょう。</translation>
    </message>
    <message>
        <source>The ten lines before the Game Boy&apos;s top speed, and the lines after it.</source>
        <translation>ゲームボーイの最高速に入る直前の10ラインと、その後を練習します。</translation>
    </message>
    <message>
        <source>Qualifier</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>As good a result as the clock allows, with the cartridge&apos;s waits and no retry.</source>
        <translation>制限時間内で最高の結果を目指します。待ち時間は実機どおりで、リトライはできません。</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage.</source>
        <translation>おじゃまブロックの上で25ライン消します。</translation>
    </message>
    <message>
        <source>Clear 25 lines on top of garbage. Level 9 brings out the band.</source>
        <translation>おじゃまブロックの上で25ライン消します。レベル9では楽団が登場します。</translation>
    </message>
    <message>
        <source>The best score in three minutes.</source>
        <translation>3分間でハイスコアを目指します。</translation>
    </message>
    <message>
        <source>Forty lines against the clock.</source>
        <translation>40ラインのタイムアタックです。</translation>
    </message>
    <message>
        <source>Set position</source>
        <translation>指定局面</translation>
    </message>
    <message>
        <source>Play until you top out.</source>
        <translation>ゲームオーバーになるまでプレイします。</translation>
    </message>
    <message>
        <source>The Game Boy&apos;s endless game, frame for frame.</source>
        <translation>ゲームボーイのエンドレスモードをフレーム単位で再現します。</translation>
    </message>
    <message>
        <source>Championship</source>
        <translation>チャンピオンシップ</translation>
    </message>
    <message>
        <source>A tournament game: a seed, and double speed from level 39.</source>
        <translation>大会形式のゲームです。シードを使い、レベル39から倍速になります。</translation>
    </message>
    <message>
        <source>From a level or a line count on, the game gets harder, or ends.</source>
        <translation>指定のレベルかライン数から、ゲームが難しくなるか終了します。</translation>
    </message>
    <message>
        <source>Taps faster than DAS are ignored, as in DAS tournaments.</source>
        <translation>DAS大会と同様に、DASより速い連打は無視されます。</translation>
    </message>
    <message>
        <source>A full game, with your lead over a target score shown on every piece.</source>
        <translation>目標スコアとの差を1手ごとに確認しながら、通しでプレイします。</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>The cartridge&apos;s game, from any level.</source>
        <translation>実機と同じゲームを、好きなレベルから始められます。</translation>
    </message>
    <message>
        <source>Logged score</source>
        <translation>記録したスコア</translation>
    </message>
    <message>
        <source>Typed best</source>
        <translation>入力したベスト</translation>
    </message>
    <message>
        <source>Console game</source>
        <translation>実機のゲーム</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, not &quot;%1&quot;</source>
        <translation>「キー: 値」が必要ですが、「%1」になっています</translation>
    </message>
    <message>
        <source>Half of its games from its level end above this score, and half below.</source>
        <translation>そのレベルで始めたゲームの半分はこのスコアを上回り、半分は下回ります。</translation>
    </message>
    <message>
        <source>Stopping short</source>
        <translation>移動不足</translation>
    </message>
    <message>
        <source>Keep the way to each wall low, and move before you turn.</source>
        <translation>壁までの道を低く保ち、回す前に動かしましょう。</translation>
    </message>
    <message>
        <source>Going too far</source>
        <translation>行き過ぎ</translation>
    </message>
    <message>
        <source>Count the columns while the piece is still in the next box.</source>
        <translation>NEXT にあるうちに列を数えましょう。</translation>
    </message>
    <message>
        <source>Wrong turns</source>
        <translation>回転ミス</translation>
    </message>
    <message>
        <source>Choose the turn while the piece is in the next box, and turn at the top.</source>
        <translation>NEXT にあるうちに回転を決め、上で回しましょう。</translation>
    </message>
    <message>
        <source>Starting late</source>
        <translation>出遅れ</translation>
    </message>
    <message>
        <source>Decide before the piece appears, and set off at once.</source>
        <translation>ミノが出る前に決めて、すぐ動かしましょう。</translation>
    </message>
    <message>
        <source>Losing DAS</source>
        <translation>DAS切れ</translation>
    </message>
    <message>
        <source>After a tap, press against a wall or the stack to charge DAS again.</source>
        <translation>タップの後は壁や地形に当てて DAS を溜め直しましょう。</translation>
    </message>
    <message>
        <source>Missing tucks and spins</source>
        <translation>差し込み・回転入れの失敗</translation>
    </message>
    <message>
        <source>Press just as the piece comes level with the gap, or choose a plain place.</source>
        <translation>すき間と同じ高さで押すか、簡単な場所を選びましょう。</translation>
    </message>
    <message>
        <source>Making holes</source>
        <translation>穴を作る</translation>
    </message>
    <message>
        <source>Look for a place where the whole piece rests on the stack, even if it burns a line.</source>
        <translation>バーンになっても、ミノ全体が接地する場所を探しましょう。</translation>
    </message>
    <message>
        <source>Burying holes</source>
        <translation>穴を埋もれさせる</translation>
    </message>
    <message>
        <source>Put nothing over a hole, and fill a gap from the side while you can.</source>
        <translation>穴の上には置かず、すき間は入れられるうちに横から埋めましょう。</translation>
    </message>
    <message>
        <source>Covering the well</source>
        <translation>テトリス穴をふさぐ</translation>
    </message>
    <message>
        <source>Put a piece over the well only if its row clears at once.</source>
        <translation>テトリス穴の上には、その列がすぐ消えるときだけ置きましょう。</translation>
    </message>
    <message>
        <source>Not digging</source>
        <translation>掘らない</translation>
    </message>
    <message>
        <source>With the well or a hole covered, clear the rows on top before you build on.</source>
        <translation>穴がふさがったら、積む前に上の列を消しましょう。</translation>
    </message>
    <message>
        <source>Burning for no need</source>
        <translation>不要なバーン</translation>
    </message>
    <message>
        <source>On a low, clean stack, build on and wait for the long bar.</source>
        <translation>低くきれいな地形なら、積み続けてIミノを待ちましょう。</translation>
    </message>
    <message>
        <source>Putting off a burn</source>
        <translation>バーンの先送り</translation>
    </message>
    <message>
        <source>On a high stack, take a clear when it comes.</source>
        <translation>地形が高いときは、消せるときに消しましょう。</translation>
    </message>
    <message>
        <source>Losing the way to the left</source>
        <translation>左への道を失う</translation>
    </message>
    <message>
        <source>Fill the left first, while pieces can still get there.</source>
        <translation>届くうちに左から埋めましょう。</translation>
    </message>
    <message>
        <source>Building the middle too high</source>
        <translation>中央を高くしすぎる</translation>
    </message>
    <message>
        <source>Keep the middle no higher than the left, since every piece has to pass it.</source>
        <translation>どのミノも通るので、中央は左より高くしないようにしましょう。</translation>
    </message>
    <message>
        <source>Leaving no place for the next piece</source>
        <translation>次のミノの置き場がない</translation>
    </message>
    <message>
        <source>Look at the next box, and keep a place for that piece.</source>
        <translation>NEXT を見て、そのミノの置き場を残しましょう。</translation>
    </message>
    <message>
        <source>Needing a long bar twice</source>
        <translation>Iミノ待ちが二か所</translation>
    </message>
    <message>
        <source>Fill a narrow gap while it is two deep. At three, only a long bar fits.</source>
        <translation>細い溝は深さ2のうちに埋めましょう。3になるとIミノしか入りません。</translation>
    </message>
    <message>
        <source>Not getting ready</source>
        <translation>テトリスの準備不足</translation>
    </message>
    <message>
        <source>Fill the four lowest rows first, so that any long bar scores.</source>
        <translation>下の4列を先に埋めて、どのIミノでも得点できるようにしましょう。</translation>
    </message>
    <message>
        <source>Stacking unevenly</source>
        <translation>でこぼこに積む</translation>
    </message>
    <message>
        <source>Keep steps one row high, with a flat spot for the square.</source>
        <translation>段差は1列にして、Oミノ用の平らな場所を残しましょう。</translation>
    </message>
    <message>
        <source>The better move keeps the well open, so the next long bar can score.</source>
        <translation>より良い手ならテトリス穴が開いたままで、次のIミノで得点できます。</translation>
    </message>
    <message>
        <source>The better move burns to open the well, so that long bars can score again.</source>
        <translation>より良い手ならバーンでテトリス穴が開き、またIミノで得点できます。</translation>
    </message>
    <message>
        <source>The better move fills the gap under the overhang, so that its row can clear.</source>
        <translation>より良い手なら屋根の下のすき間が埋まり、その列を消せます。</translation>
    </message>
    <message>
        <source>The better move burns to uncover a hole, so that its row can be filled.</source>
        <translation>より良い手ならバーンで穴を掘り出し、その列を埋められます。</translation>
    </message>
    <message>
        <source>The better move keeps the left wall within reach, so no piece hangs on the way.</source>
        <translation>より良い手なら左の壁に届き、途中で引っかかりません。</translation>
    </message>
    <message>
        <source>The better move keeps the right wall within reach, so no piece hangs on the way.</source>
        <translation>より良い手なら右の壁に届き、途中で引っかかりません。</translation>
    </message>
    <message>
        <source>The better move burns to bring the stack down, which gives each piece more time.</source>
        <translation>より良い手ならバーンで地形が下がり、操作の時間が増えます。</translation>
    </message>
    <message>
        <source>The better move leaves you ready, so the next long bar is a Tetris.</source>
        <translation>より良い手なら準備が整い、次のIミノでテトリスできます。</translation>
    </message>
    <message>
        <source>The better move keeps the stack lower, which gives each piece more time.</source>
        <translation>より良い手なら地形が低くなり、操作の時間が増えます。</translation>
    </message>
    <message>
        <source>The better move leaves a surface on which later pieces need fewer burns and holes.</source>
        <translation>より良い手なら、後のミノでのバーンや穴が減る地形になります。</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>自分のミスを解く</translation>
    </message>
    <message>
        <source>the line count of game %1 jumps, or part of it could not be made out, so the game is kept out of bests</source>
        <translation>ゲーム%1はライン数が飛ぶか一部を読み取れないため、ベスト記録から除外されます</translation>
    </message>
    <message>
        <source>no well of NES Tetris can be seen in this video. It has to show one player&apos;s screen, as a capture card gives it; a tournament&apos;s layout or a filmed television cannot be read</source>
        <translation>この動画にはNES版テトリスの盤面が見つかりません。キャプチャーした1人分の画面が必要です。大会のレイアウトやテレビを撮影した映像は読み取れません</translation>
    </message>
    <message>
        <source>video cannot be read, since FFmpeg&apos;s libraries or Rightwell&apos;s video library are not installed</source>
        <translation>FFmpegのライブラリかRightwellの動画ライブラリがないため、動画を読み込めません</translation>
    </message>
    <message>
        <source>the video cannot be opened: %1</source>
        <translation>動画を開けません: %1</translation>
    </message>
    <message>
        <source>the video is damaged: %1</source>
        <translation>動画が壊れています: %1</translation>
    </message>
    <message>
        <source>it holds no video</source>
        <translation>映像が含まれていません</translation>
    </message>
    <message>
        <source>video of the kind %1 cannot be read. Record it as H.264 with 8 bits a colour</source>
        <translation>%1形式の動画は読み込めません。8ビットのH.264で録画してください</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 pixels a side</source>
        <translation>映像が1辺%1ピクセルの上限を超えています</translation>
    </message>
    <message>
        <source>the video was not read to its end</source>
        <translation>動画は最後まで読み込まれませんでした</translation>
    </message>
    <message>
        <source>the video shows the well, but no game being played</source>
        <translation>動画に盤面はありますが、プレイ中のゲームがありません</translation>
    </message>
    <message>
        <source>the video is cut off or damaged after %1 seconds; the games until then were read</source>
        <translation>動画は%1秒の後で途切れるか壊れています。そこまでのゲームを読み込みました</translation>
    </message>
    <message>
        <source>part of game %1 could not be made out, so the game is kept out of bests</source>
        <translation>ゲーム%1は一部を読み取れないため、ベスト記録から除外されます</translation>
    </message>
    <message>
        <source>the course has a lesson with the id &quot;%1&quot;: give this one another</source>
        <translation>コースに id &quot;%1&quot; のレッスンがあります。別の id にしてください</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>as the cartridge: lag, stall and crash</source>
        <translation>実機どおり: ラグ・停止・クラッシュ</translation>
    </message>
    <message>
        <source>crash-strict is for TetrisGYM&apos;s estimate, not for the cartridge&apos;s rule</source>
        <translation>crash-strict はTetrisGYMの推定用で、実機の規則には使えません</translation>
    </message>
    <message>
        <source>the cartridge&apos;s lag and crashes are known only for NTSC A-Type</source>
        <translation>実機のラグとクラッシュはNTSCのAタイプでのみ判明しています</translation>
    </message>
    <message>
        <source>STALLED</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>press A</source>
        <translation>Aを押す</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>The level to start on; you can type it. The first crash is on the way into 155.</source>
        <translation>開始するレベルです。直接入力できます。最初のクラッシュは155に入るときです。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined: %1 has the cartridge&apos;s crashes already</source>
        <translation>%1と%2は併用できません。%1には実機のクラッシュが含まれています</translation>
    </message>
    <message>
        <source>Furthest level</source>
        <translation>到達レベル</translation>
    </message>
    <message>
        <source>Road to rebirth</source>
        <translation>リバースへの道</translation>
    </message>
    <message>
        <source>The cartridge&apos;s true end: dodge the clears that crash it, until the level comes round to 0 again.</source>
        <translation>実機の真の終わり。クラッシュする消去を避け、レベルが0に戻るまで進みます。</translation>
    </message>
    <message>
        <source>Rebirth!</source>
        <translation>リバース達成！</translation>
    </message>
    <message>
        <source>DODGED</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not slide under. Press sideways as it lands, and let go of Down first.</source>
        <translation>下ろす場所は合っていますが、滑り込めていません。下を離してから、着地の瞬間に横を押しましょう。</translation>
    </message>
    <message>
        <source>It came down in the right place, but did not turn in. Turn as it lands, and try the other button if that one does nothing.</source>
        <translation>下ろす場所は合っていますが、回し入れられていません。着地の瞬間に回し、回らなければもう一方のボタンを試しましょう。</translation>
    </message>
    <message>
        <source>It is in the right columns, but on top of the stack. It has to get in from the side.</source>
        <translation>列は合っていますが、地形の上に乗っています。横から入れる必要があります。</translation>
    </message>
    <message>
        <source>It got there, but with %1 turns. One press of the other turn button does it.</source>
        <translation>置けましたが、%1回回しました。もう一方の回転ボタンなら1回です。</translation>
    </message>
    <message>
        <source>It got there, but a new press emptied the charge. Hold the direction during the count.</source>
        <translation>置けましたが、押し直しでチャージが空になりました。カウント中から方向を押しておきましょう。</translation>
    </message>
    <message>
        <source>It got there, but with a charge of %1, where the next piece needs %2. Press against the stack before it lands.</source>
        <translation>置けましたが、チャージは%1で、次のミノには%2必要です。着地前に地形へ押し当てましょう。</translation>
    </message>
    <message>
        <source>not a lesson that this version can read: those begin &quot;rightwell-lesson 1&quot;</source>
        <translation>このバージョンで読めるレッスンではありません。&quot;rightwell-lesson 1&quot; で始まる必要があります</translation>
    </message>
    <message>
        <source>a lesson needs an id, a name, an idea, one example, and at least one position each for practice and test</source>
        <translation>レッスンには id、name、idea、1つの example、1つ以上の practice と test が必要です</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;</source>
        <translation>%1に &quot;%2&quot; は指定できません</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 bytes</source>
        <translation>%1は1〜%2バイトにしてください</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という数値はありません</translation>
    </message>
    <message>
        <source>a lesson has no key &quot;%1&quot;</source>
        <translation>レッスンに &quot;%1&quot; というキーはありません</translation>
    </message>
    <message>
        <source>a position begins with its piece and the next one, such as &quot;T J&quot;, not &quot;%1&quot;</source>
        <translation>局面は &quot;T J&quot; のようにミノとネクストで始めます。&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>a lesson has at most %1 positions</source>
        <translation>レッスンの局面は%1個までです</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, or one of up to 20 rows of a position, each ten of . X and * and not all X; not &quot;%1&quot;</source>
        <translation>&quot;キー: 値&quot; か、局面の行（最大20行、. X * を10文字、すべてXは不可）が必要です。&quot;%1&quot; は使えません</translation>
    </message>
    <message>
        <source>four * must mark a place where this position&apos;s piece can come to rest</source>
        <translation>4つの * で、この局面のミノが止まれる場所を示してください</translation>
    </message>
    <message>
        <source>the piece cannot get to its place on this level, or not with these buttons</source>
        <translation>このレベル、またはこのボタン操作では、ミノがその場所に届きません</translation>
    </message>
    <message>
        <source>the lesson is too large: the limit is %1 bytes</source>
        <translation>レッスンが大きすぎます。上限は%1バイトです</translation>
    </message>
    <message>
        <source>a puzzle is a board, a level, a line count and two pieces, with | after each</source>
        <translation>パズルは盤面、レベル、ライン数、2つのミノを | で区切ったものです</translation>
    </message>
    <message>
        <source>the piece has no room on this board</source>
        <translation>この盤面にはミノの入る余地がありません</translation>
    </message>
    <message>
        <source>a step is 1 to %1 minutes, perhaps followed by &quot;adaptive&quot;, &quot;positions&quot;, &quot;puzzles&quot;, or &quot;examples&quot; or &quot;lesson&quot; and a habit; not &quot;%2&quot;</source>
        <translation>ステップは1〜%1分で、後に &quot;adaptive&quot;、&quot;positions&quot;、&quot;puzzles&quot;、または &quot;examples&quot; か &quot;lesson&quot; と癖を続けられます。&quot;%2&quot; は使えません</translation>
    </message>
    <message>
        <source>It does not face the same way as the outline. Turn it until it matches, before you drop it.</source>
        <translation>枠と向きが違います。落とす前に、合うまで回しましょう。</translation>
    </message>
    <message>
        <source>It caught on the stack on its way. Set off sooner.</source>
        <translation>途中で山に引っかかりました。もっと早く動かしましょう。</translation>
    </message>
    <message>
        <source>It has to go one column further to the left.</source>
        <translation>もう1列左です。</translation>
    </message>
    <message>
        <source>It has to go one column further to the right.</source>
        <translation>もう1列右です。</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the left.</source>
        <translation>もう%1列左です。</translation>
    </message>
    <message>
        <source>It has to go %1 columns further to the right.</source>
        <translation>もう%1列右です。</translation>
    </message>
    <message>
        <source>The better move fills a row, which then vanishes.</source>
        <translation>より良い手なら段が埋まり、その段が消えます。</translation>
    </message>
    <message>
        <source>The better move covers no empty cell, and so makes no hole.</source>
        <translation>より良い手は空きマスをふさがないので、穴ができません。</translation>
    </message>
    <message>
        <source>The better move covers fewer empty cells, so fewer rows are blocked.</source>
        <translation>より良い手ならふさぐマスが減り、消せない段が減ります。</translation>
    </message>
    <message>
        <source>The better move puts less on top of a hole, so it is quicker to uncover.</source>
        <translation>より良い手なら穴の上に積む量が少なく、早く開けられます。</translation>
    </message>
    <message>
        <source>The better move keeps the surface flatter, so the next pieces fit it without making holes.</source>
        <translation>より良い手なら地形が平らになり、次のミノを穴なしで置けます。</translation>
    </message>
    <message>
        <source>This piece needs no turn. It already faces the same way as the outline when it appears.</source>
        <translation>このミノは回す必要がありません。出てきたときから枠と同じ向きです。</translation>
    </message>
    <message>
        <source>The better move fills %1 rows, which then vanish.</source>
        <translation>より良い手なら%1段が埋まって消えます。</translation>
    </message>
    <message>
        <source>The place is correct, but you pressed %1 times. Press once, and keep holding.</source>
        <translation>場所は正解ですが、%1回押しました。1回押してそのまま押し続けましょう。</translation>
    </message>
    <message>
        <source>The better move lets the next piece land without making a hole.</source>
        <translation>より良い手なら次のミノを穴なしで置く場所が残ります。</translation>
    </message>
    <message>
        <source>The better move leaves fewer deep, narrow gaps, which only the long, straight piece fits.</source>
        <translation>より良い手なら、長い棒しか入らない深く狭い溝が減ります。</translation>
    </message>
    <message>
        <source>The better move lets more kinds of piece fit without making a hole.</source>
        <translation>より良い手なら穴なしで置けるミノの種類が増えます。</translation>
    </message>
    <message>
        <source>Learn which clears would crash a cartridge from level 155 on, by its own timing or by TetrisGYM&apos;s estimate.</source>
        <translation>レベル155以降、どのライン消去で実機がクラッシュするかを、実機のタイミングかTetrisGYMの予測で学びます。</translation>
    </message>
    <message>
        <source>not a file of games. As a NestrisChamps recording it would be of version %1, type %2, in a form that is not known. Rightwell reads its own .replay files, NestrisChamps&apos; .ngf files, videos and lists of scores</source>
        <translation>ゲームのファイルではありません（NestrisChamps の記録だとするとバージョン%1、タイプ%2の未知の形式です）。読み込めるのは .replay ファイル、NestrisChamps の .ngf ファイル、動画、スコア一覧です</translation>
    </message>
    <message>
        <source>not a NestrisChamps recording, or a damaged one: the frame at byte %1 claims version %2, type %3</source>
        <translation>NestrisChamps の記録でないか、破損しています（%1バイト目のフレームにバージョン%2、タイプ%3とあります）</translation>
    </message>
</context>
<context>
    <name>Salvage</name>
    <message>
        <source>Some qualifiers cannot be read.</source>
        <translation>一部の予選を読み込めません。</translation>
    </message>
    <message>
        <source>Some saved drills cannot be read.</source>
        <translation>保存したドリルの一部を読み込めません。</translation>
    </message>
    <message>
        <source>Some speed tests cannot be read.</source>
        <translation>連打測定の一部を読み込めません。</translation>
    </message>
    <message>
        <source>Some mistakes cannot be read.</source>
        <translation>ミスの記録の一部を読み込めません。</translation>
    </message>
    <message>
        <source>Game %1, of %2, cannot be read.</source>
        <translation>ゲーム%1（%2）を読み込めません。</translation>
    </message>
    <message>
        <source>Game %1 cannot be read.</source>
        <translation>ゲーム%1を読み込めません。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be made again from the replay alone, without notes. Look for the tag &quot;rescued&quot;, and mark those that are yours.</source>
        <translation>
            <numerusform>%n件のゲームをリプレイだけから復元しました（メモはありません）。タグ &quot;rescued&quot; で探し、自分のゲームに印を付けてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some imports can no longer be undone.</source>
        <translation>一部のインポートは取り消せなくなりました。</translation>
    </message>
    <message>
        <source>Some routines, or their progress, cannot be read.</source>
        <translation>一部のルーティン、またはその進み具合を読み込めません。</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>%1 is not a Rightwell history. It has been left as it is.</source>
        <translation>%1 はRightwellの履歴ではありません。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>The history %1 is from a newer version of Rightwell. It has been left as it is.</source>
        <translation>履歴 %1 は新しいバージョンのRightwellで作られています。ファイルは変更していません。</translation>
    </message>
</context>
<context>
    <name>Screensaver</name>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
</context>
<context>
    <name>Sequence</name>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Defaults stand in for the settings that could not be read. %1.</source>
        <translation>読み込めなかった設定には初期値を使います。%1。</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>元のファイルは %1 として残してあります。</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be read.</source>
        <translation>
            <numerusform>ほかに%n件読み込めませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The keys in these settings were chosen on another system, which numbers them differently. The default keys stand in; you can change them under Settings.</source>
        <translation>この設定のキーは、キーの番号が異なる別のシステムで選ばれたものです。代わりに既定のキーを使います。キーは設定で変更できます。</translation>
    </message>
</context>
<context>
    <name>SettingsReader</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>this is not a settings file in UTF-8, of at most 1 MB</source>
        <translation>1 MB以下のUTF-8の設定ファイルではありません</translation>
    </message>
    <message>
        <source>this line is neither a [section] nor a key=value</source>
        <translation>この行は [section] でも key=value でもありません</translation>
    </message>
    <message>
        <source>%1 cannot have this value</source>
        <translation>%1 にこの値は指定できません</translation>
    </message>
</context>
<context>
    <name>SetupFields</name>
    <message>
        <source>A harder computer presses faster and slips less. One that plays like a profile goes by that profile&apos;s Power.</source>
        <translation>強いCOMほど操作が速く、ミスが減ります。プロフィールを模したCOMの強さは、そのパワーで決まります。</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>%1風</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Player 1&apos;s device comes first. The keys for two are under Settings.</source>
        <translation>先に書かれているほうがプレイヤー1です。2人用のキーは「設定」にあります。</translation>
    </message>
    <message>
        <source>whatever is plugged in</source>
        <translation>接続機器に合わせる</translation>
    </message>
    <message>
        <source>one keyboard for both</source>
        <translation>キーボード1台で2人</translation>
    </message>
    <message>
        <source>pad against keys</source>
        <translation>パッド対キーボード</translation>
    </message>
    <message>
        <source>keys against pad</source>
        <translation>キーボード対パッド</translation>
    </message>
    <message>
        <source>two pads</source>
        <translation>パッド2台</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Shows where the coach would put each piece. Such a game is marked, and sets no personal best.</source>
        <translation>コーチならどこに置くかを表示します。ゲームに印が付き、自己ベストの対象外になります。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>new each game</source>
        <translation>毎回変更</translation>
    </message>
    <message>
        <source>Cap counts</source>
        <translation>キャップ基準</translation>
    </message>
    <message>
        <source>Whether the cap comes with a level or with a line count.</source>
        <translation>キャップをレベルで決めるか、ライン数で決めるかを選びます。</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>ライン数</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cap from</source>
        <translation>キャップ開始</translation>
    </message>
    <message>
        <source>The cap comes on with the clear that reaches this.</source>
        <translation>この値に到達したライン消去でキャップが発動します。</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Combine with</source>
        <translation>組み合わせ</translation>
    </message>
    <message>
        <source>And with</source>
        <translation>さらに追加</translation>
    </message>
    <message>
        <source>Another trainer, in the same game. If the two cannot work together, it says why.</source>
        <translation>同じゲームに別のトレーナーを加えます。併用できない場合は理由が表示されます。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>    set to</source>
        <translation>    設定値</translation>
    </message>
    <message>
        <source>The added trainer&apos;s own option.</source>
        <translation>追加したトレーナーのオプションです。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>It goes from %1 to %2.</source>
        <translation>範囲は%1～%2です。</translation>
    </message>
    <message>
        <source>A seed is six hex digits, out of 0-9 and A-F.</source>
        <translation>シードは 0-9 と A-F の16進数6桁です。</translation>
    </message>
    <message>
        <source>Target score</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>What your lead is measured against. Pace never changes the game.</source>
        <translation>リードを何と比べるかです。ペースはゲームに影響しません。</translation>
    </message>
    <message>
        <source>a target score</source>
        <translation>目標スコア</translation>
    </message>
    <message>
        <source>Over a link, you host the match, and your friend chooses &quot;Join a friend&quot;.</source>
        <translation>通信対戦ではあなたがホストになり、フレンドは「フレンドに参加」を選びます。</translation>
    </message>
    <message>
        <source>A computer like you has your hands, and scores what you usually do.</source>
        <translation>自分に似たCPUは、あなたと同じ操作で、普段のあなたと同じくらい得点します。</translation>
    </message>
</context>
<context>
    <name>SharePicture</name>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Tetris rate</source>
        <translation>テトリス率</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Score by lines</source>
        <translation>ライン数ごとの得点</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>カンスト数</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Scores, game by game</source>
        <translation>ゲームごとの得点</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>The picture was copied.</source>
        <translation>画像をコピーしました。</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>画像として保存…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>The picture was saved as %1.</source>
        <translation>画像を%1として保存しました。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
</context>
<context>
    <name>Spool</name>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
</context>
<context>
    <name>SpotExercise</name>
    <message>
        <source>Got through</source>
        <translation>突破</translation>
    </message>
    <message numerus="yes">
        <source>You are %n piece(s) past that spot.</source>
        <translation>
            <numerusform>その場面から%n手進みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>地形の高さ</translation>
    </message>
    <message>
        <source>Covered cells</source>
        <translation>ふさがったマス</translation>
    </message>
    <message>
        <source>Back to the drill</source>
        <translation>ドリルに戻る</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>playing from here</source>
        <translation>ここからプレイ</translation>
    </message>
</context>
<context>
    <name>StaleJournal</name>
    <message>
        <source>%1 has to be copied before it is opened, because a crash left a log beside it. That failed: %2</source>
        <translation>異常終了でログが残っているため、%1 は開く前にコピーする必要があります。コピーに失敗しました: %2</translation>
    </message>
</context>
<context>
    <name>TapCourseReport</name>
    <message>
        <source>%1 of %2 · tower %3</source>
        <translation>%1/%2 · タワー%3</translation>
    </message>
    <message>
        <source>Made %1 of %2</source>
        <translation>%2本中%1本成功</translation>
    </message>
    <message>
        <source>left / right</source>
        <translation>左 / 右</translation>
    </message>
    <message>
        <source>Speed, Hz</source>
        <translation>速さ（Hz）</translation>
    </message>
    <message>
        <source>Unevenness, frames</source>
        <translation>ばらつき（フレーム）</translation>
    </message>
    <message>
        <source>First tap, frames</source>
        <translation>初動（フレーム）</translation>
    </message>
    <message>
        <source>Stack cleared on %1</source>
        <translation>%1で越せる高さ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>At your usual timing, a long bar reaches the wall over a stack that high.</source>
        <translation>普段のタイミングで、棒がこの高さを越えて壁に届きます。</translation>
    </message>
</context>
<context>
    <name>TaskComparison</name>
    <message>
        <source>Yours is the better move.</source>
        <translation>あなたの手がより良い手です。</translation>
    </message>
</context>
<context>
    <name>TimingFigures</name>
    <message>
        <source>%1 ms, at worst %2 ms</source>
        <translation>%1 ms、最大 %2 ms</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>The game follows your display, so the bar should glide evenly.</source>
        <translation>ゲームはディスプレイに同期しています。バーは滑らかに動くはずです。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because the system does not say when this display refreshes.</source>
        <translation>このディスプレイの更新タイミングをシステムから取得できないため、実機のレートで動きます。</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because this computer has no graphics card.</source>
        <translation>このコンピューターにはグラフィックカードがないため、実機のレートで動きます。</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, because your display&apos;s rate is not steady.</source>
        <translation>ディスプレイのレートが一定でないため、実機のレートで動きます。</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate, which your display&apos;s does not fit. Motion is smoother if you set the display to 60, 120 or 240 Hz.</source>
        <translation>ディスプレイのレートが合わないため、実機のレートで動きます。ディスプレイを 60、120、240 Hz にすると、より滑らかになります。</translation>
    </message>
    <message>
        <source>The game keeps the console&apos;s rate. Turn on &quot;Follow the display&quot; for smoother motion.</source>
        <translation>実機のレートで動いています。「ディスプレイに同期」をオンにすると、より滑らかになります。</translation>
    </message>
    <message>
        <source>%1 dropped, %2 doubled</source>
        <translation>欠落 %1、重複 %2</translation>
    </message>
    <message>
        <source>Display, as the system states it</source>
        <translation>ディスプレイ（システムの値）</translation>
    </message>
    <message>
        <source>Display, as measured</source>
        <translation>ディスプレイ（測定値）</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Frames in the last ten seconds</source>
        <translation>直近 10 秒のフレーム</translation>
    </message>
    <message>
        <source>A frame begins late by</source>
        <translation>フレーム開始の遅れ</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The pad is read every</source>
        <translation>パッドの読み取り間隔</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
</context>
<context>
    <name>TodayWords</name>
    <message>
        <source>%1 points</source>
        <translation>%1点</translation>
    </message>
    <message numerus="yes">
        <source>%n maxout(s) in a two-hour qualifier</source>
        <translation>
            <numerusform>2時間の予選でカンスト%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>カンスト</translation>
    </message>
    <message>
        <source>almost none</source>
        <translation>ほぼゼロ</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>%1回に1回</translation>
    </message>
    <message>
        <source>Too few games to say</source>
        <translation>ゲーム数が足りません</translation>
    </message>
    <message>
        <source>Out of reach for now</source>
        <translation>今はまだ届きません</translation>
    </message>
    <message>
        <source>About %1 of qualifiers</source>
        <translation>予選の約%1</translation>
    </message>
    <message>
        <source>About %1 of games</source>
        <translation>ゲームの約%1</translation>
    </message>
    <message>
        <source>About 1 qualifier in %1</source>
        <translation>予選約%1回に1回</translation>
    </message>
    <message>
        <source>About 1 game in %1</source>
        <translation>約%1ゲームに1回</translation>
    </message>
    <message>
        <source>Your chance appears after %1 full games or Transition attempts.</source>
        <translation>フルゲームかトランジションを%1回プレイすると達成率が表示されます。</translation>
    </message>
    <message>
        <source>A nearer goal will show your progress better.</source>
        <translation>もっと近い目標のほうが上達がわかります。</translation>
    </message>
    <message>
        <source>From level %1, probably between %2 and %3.</source>
        <translation>レベル%1開始で、おそらく%2から%3の間です。</translation>
    </message>
    <message>
        <source>A month ago: %1.</source>
        <translation>1か月前：%1。</translation>
    </message>
    <message>
        <source>That is roughly %1 minutes of play.</source>
        <translation>プレイ時間にして約%1分です。</translation>
    </message>
    <message>
        <source>That is roughly %1 hours of play.</source>
        <translation>プレイ時間にして約%1時間です。</translation>
    </message>
    <message>
        <source>%1 on the left</source>
        <translation>左側での%1</translation>
    </message>
    <message>
        <source>%1 on the right</source>
        <translation>右側での%1</translation>
    </message>
    <message>
        <source>%1, from level 19</source>
        <translation>%1（レベル19以降）</translation>
    </message>
    <message>
        <source>%1, before level 19</source>
        <translation>%1（レベル19より前）</translation>
    </message>
    <message>
        <source>It happens %1 times a game, and costs about %2 points.</source>
        <translation>1ゲームに%1回起き、約%2点の損失です。</translation>
    </message>
    <message>
        <source>In the games before your latest %1, it cost %2.</source>
        <translation>直近%1ゲームより前は%2点でした。</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>against your best</source>
        <translation>自己ベストと比較</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>adapts to you</source>
        <translation>難易度自動</translation>
    </message>
    <message>
        <source>You usually score %1. Of the %2 that you lack, %3 go to dying early, %4 to burns before the transition and %5 to burns after it.</source>
        <translation>普段のスコアは%1です。足りない%2のうち、%3は早いゲームオーバー、%4はトランジション前のバーン、%5はその後のバーンによるものです。</translation>
    </message>
    <message>
        <source>%1 on level %2</source>
        <translation>レベル%2で%1</translation>
    </message>
    <message>
        <source>You lose a row in this many frames: %1.</source>
        <translation>1列落ちるまでのフレーム数は、%1です。</translation>
    </message>
    <message>
        <source>A tuck allows this many frames: %1.</source>
        <translation>差し込みに使えるフレーム数は、%1です。</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the right over this many rows: %2.</source>
        <translation>%1でIミノが右に越えられる高さは、%2です。</translation>
    </message>
    <message>
        <source>With %1, a long bar gets to the left over this many rows: %2.</source>
        <translation>%1でIミノが左に越えられる高さは、%2です。</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>自分のミスを解く</translation>
    </message>
    <message>
        <source>those that are due</source>
        <translation>復習予定の局面</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Your next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>%1 of that is from level 19 on.</source>
        <translation>そのうち%1はレベル19以降です。</translation>
    </message>
    <message>
        <source>%1 of it is on the left.</source>
        <translation>%1は左側で起きています。</translation>
    </message>
</context>
<context>
    <name>TransferMessages</name>
    <message numerus="yes">
        <source>And %n more; rightwell-cli lists them all.</source>
        <translation>
            <numerusform>ほか%n件。rightwell-cli ですべて確認できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>New best time, down from %1.</source>
        <translation>ベストタイム更新！ これまでは%1でした。</translation>
    </message>
    <message>
        <source>Maxout!</source>
        <translation>カンスト！</translation>
    </message>
    <message>
        <source>New personal best, up from %1.</source>
        <translation>自己ベスト更新！ これまでは%1でした。</translation>
    </message>
    <message>
        <source>New best at this drill, up from %1.</source>
        <translation>このドリルのベスト更新！ これまでは%1でした。</translation>
    </message>
    <message>
        <source>Fastest this session: %1.</source>
        <translation>このセッションの最速: %1。</translation>
    </message>
    <message>
        <source>Survived %1 of %2.</source>
        <translation>%2回中%1回生存。</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Crashed, by TetrisGYM&apos;s estimate</source>
        <translation>クラッシュ（TetrisGYMの予測）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>獲得点</translation>
    </message>
    <message>
        <source>With the bonus</source>
        <translation>ボーナス込み</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>ボーナス: %1</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Tetrises</source>
        <translation>テトリス</translation>
    </message>
    <message>
        <source>Drops</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>A band of %1</source>
        <translation>%1人の楽団</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>This game&apos;s Power</source>
        <translation>このゲームのパワー</translation>
    </message>
    <message>
        <source>Your Power</source>
        <translation>あなたのパワー</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>This session: place %1 of %2, median %3.</source>
        <translation>このセッション: %2回中%1位、中央値%3。</translation>
    </message>
    <message>
        <source>Your first maxout!</source>
        <translation>初カンスト！</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>自己ベスト！</translation>
    </message>
    <message>
        <source>This session: %1 of %2.</source>
        <translation>このセッション：%2回中%1回成功。</translation>
    </message>
    <message>
        <source>New best from level %1, up from %2.</source>
        <translation>レベル%1開始の自己ベスト更新。前回は%2。</translation>
    </message>
    <message>
        <source>Part of this game could not be made out, so it sets no record.</source>
        <translation>このゲームは一部を読み取れなかったため、記録にはなりません。</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>Crashes dodged</source>
        <translation>回避したクラッシュ</translation>
    </message>
    <message>
        <source>It is up from %1.</source>
        <translation>これまでは%1でした。</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Topped out</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完走</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>途中終了</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>No rocket</source>
        <translation>ロケットなし</translation>
    </message>
    <message>
        <source>Small rocket</source>
        <translation>小型ロケット</translation>
    </message>
    <message>
        <source>Medium rocket</source>
        <translation>中型ロケット</translation>
    </message>
    <message>
        <source>Large rocket</source>
        <translation>大型ロケット</translation>
    </message>
    <message>
        <source>Shuttle</source>
        <translation>シャトル</translation>
    </message>
    <message>
        <source>Cathedral lift-off</source>
        <translation>大聖堂の打ち上げ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the letters of Qt&apos;s date formats.</extracomment>
        <translation>yyyy/MM/dd</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1 from level %2</source>
        <translation>レベル%2から%1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>set board</source>
        <translation>盤面指定</translation>
    </message>
    <message>
        <source>set pieces</source>
        <translation>ツモ指定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %Ln line(s)</source>
        <translation>
            <numerusform>%Lnラインから%1</numerusform>
        </translation>
    </message>
    <message>
        <source>hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>other level-ups</source>
        <translation>レベル上昇が異なる</translation>
    </message>
    <message>
        <source>Score only</source>
        <translation>スコアのみ</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>CPUと対戦</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>rightwell::Banner</name>
    <message>
        <source>Rescue…</source>
        <translation>救出…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>rightwell::BestDialog</name>
    <message>
        <source>Type in a best</source>
        <translation>自己ベストを入力</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>That cannot be: %1.</source>
        <translation>それはありえません: %1。</translation>
    </message>
</context>
<context>
    <name>rightwell::BindingPrompt</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try the buttons</source>
        <translation>ボタンを押してみてください</translation>
    </message>
    <message>
        <source>Each should light up while you hold it.
Select and Start together, or %1, when you are done.</source>
        <translation>押している間、そのボタンが光ります。
終わったらSelectとStartを同時に押すか、%1を押してください。</translation>
    </message>
    <message>
        <source>Press %1 now</source>
        <translation>%1を押してください</translation>
    </message>
    <message>
        <source>Setting up %1: button %2 of 8.
Esc cancels.</source>
        <translation>%1を設定中: ボタン %2/8
Escでキャンセルします。</translation>
    </message>
    <message>
        <source>a pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>Press the key that you want for it.</source>
        <translation>割り当てるキーを押してください。</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Escでキャンセルします。</translation>
    </message>
    <message>
        <source>Press the key, or the pad&apos;s button, that you want for it.</source>
        <translation>割り当てるキーか、パッドのボタンを押してください。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>%1 is new here. Two presses confirm its layout: press %2 of 2.
A turns right; on a NES pad it is the button on the right.
Esc skips this.</source>
        <translation>%1 は初めて使うパッドです。2回押して配置を確認します（%2 / 2）。
Aは右回転で、NESのパッドでは右側のボタンです。
Escでスキップします。</translation>
    </message>
    <message>
        <source>That is not the usual layout of this pad.</source>
        <translation>このパッドの標準の配置ではありません。</translation>
    </message>
</context>
<context>
    <name>rightwell::BoardEditor</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>rightwell::BudgetBar</name>
    <message>
        <source>Your usual %1 is %2 short</source>
        <translation>いつもの%1では%2足りません</translation>
    </message>
    <message>
        <source>Dying early</source>
        <translation>早いトップアウト</translation>
    </message>
    <message>
        <source>Burns before the transition</source>
        <translation>トランジション前のバーン</translation>
    </message>
    <message>
        <source>Burns after it</source>
        <translation>その後のバーン</translation>
    </message>
</context>
<context>
    <name>rightwell::Chart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rightwell::ComparisonView</name>
    <message>
        <source>Yours</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>How it is done</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Tempting, but worse</source>
        <translation>つい置きたくなる悪手</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>より良い手</translation>
    </message>
    <message>
        <source>The outline is where the piece should go.</source>
        <translation>枠がミノを置く場所です。</translation>
    </message>
    <message>
        <source>The outline is the best place.</source>
        <translation>枠が最善の場所です。</translation>
    </message>
    <message>
        <source>White is the next piece.</source>
        <translation>白は次のミノです。</translation>
    </message>
    <message>
        <source>A dot is a covered empty cell.</source>
        <translation>点はふさがれた空きマスです。</translation>
    </message>
    <message>
        <source>A row with a line through it is full, and vanishes.</source>
        <translation>線の入った段は埋まって消えます。</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsolePage</name>
    <message>
        <source>Stop watching</source>
        <translation>観戦をやめる</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>%1を観戦中です。</translation>
    </message>
    <message>
        <source>Watching %1. Start a game on the console.</source>
        <translation>%1を観戦中です。実機でゲームを始めてください。</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り%1</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間終了</translation>
    </message>
</context>
<context>
    <name>rightwell::ConsoleScreen</name>
    <message>
        <source>TIME UP</source>
        <translation>TIME UP</translation>
    </message>
    <message>
        <source>QUALIFIER</source>
        <translation>QUALIFIER</translation>
    </message>
    <message>
        <source>The waits are the cartridge&apos;s, and cannot be skipped.
The clock starts with your first game.</source>
        <translation>待ち時間は実機と同じで、スキップできません。
計時は最初のゲームから始まります。</translation>
    </message>
    <message>
        <source>A, B, Select and Start together reset the console.</source>
        <translation>A、B、Select、Startの同時押しで本体をリセットします。</translation>
    </message>
    <message>
        <source>A-TYPE</source>
        <translation>A-TYPE</translation>
    </message>
    <message>
        <source>Seven-digit score, with no cap.</source>
        <translation>スコアは7桁で、上限はありません。</translation>
    </message>
    <message>
        <source>LEVEL %1</source>
        <translation>LEVEL %1</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Left and Right choose the level.
On 0-9, hold A with Start for ten more.</source>
        <translation>左右でレベルを選びます。
0-9では、Aを押しながらStartで+10。</translation>
    </message>
    <message>
        <source>Ticked games count. The line is at %1.</source>
        <translation>✓のゲームが有効です。線は%1です。</translation>
    </message>
    <message>
        <source>Ticked games count.</source>
        <translation>✓のゲームが有効です。</translation>
    </message>
</context>
<context>
    <name>rightwell::Controls</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Select</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>rightwell::DebriefView</name>
    <message>
        <source>Danger</source>
        <translation>危険度</translation>
    </message>
    <message>
        <source>The turning point</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>次回は</translation>
    </message>
    <message>
        <source>played</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>This set:</source>
        <translation>このセット：</translation>
    </message>
    <message>
        <source>Danger, piece by piece, from 0 to %1</source>
        <translation>ミノごとの危険度（0〜%1）</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillGrid</name>
    <message>
        <source>Found</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>No drill has that in its name or its description.</source>
        <translation>名前や説明に一致するドリルはありません。</translation>
    </message>
</context>
<context>
    <name>rightwell::DrillTile</name>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
</context>
<context>
    <name>rightwell::EditorPage</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>局面エディター</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ツモ</translation>
    </message>
    <message>
        <source>The first pieces, in order; then the randomiser goes on. Type letters out of TJZOSLI. Left takes the last one off.</source>
        <translation>最初に出るミノの順番です。その後はランダムになります。TJZOSLI の文字で入力します。左で最後の1個を消します。</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Add a piece</source>
        <translation>ミノを追加</translation>
    </message>
    <message>
        <source>Left and Right choose a piece; Enter or A adds it to the list.</source>
        <translation>左右でミノを選び、EnterかAでリストに追加します。</translation>
    </message>
    <message>
        <source>Save slot</source>
        <translation>保存スロット</translation>
    </message>
    <message>
        <source>Each slot keeps its position as you edit it.</source>
        <translation>編集した局面は、スロットごとに自動で保存されます。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>盤面を貼り付け</translation>
    </message>
    <message>
        <source>Copy the board</source>
        <translation>盤面をコピー</translation>
    </message>
    <message>
        <source>As 200 characters, which other Tetris tools read.</source>
        <translation>他のテトリスツールでも読める200文字の形式でコピーします。</translation>
    </message>
    <message>
        <source>Empty the board</source>
        <translation>盤面を消去</translation>
    </message>
    <message>
        <source>The level, lines, score and pieces stay.</source>
        <translation>レベル、ライン数、スコア、ツモはそのまま残ります。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Watch the coach play on from this position.</source>
        <translation>この局面からのコーチのプレイを見ます。</translation>
    </message>
    <message>
        <source>Keep as a drill</source>
        <translation>ドリルとして保存</translation>
    </message>
    <message>
        <source>Puts it in Practice under a name. From there it can be shared as a file.</source>
        <translation>名前を付けて「練習」に追加します。そこからファイルとして共有できます。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面%1</translation>
    </message>
    <message>
        <source>The board was pasted.</source>
        <translation>盤面を貼り付けました。</translation>
    </message>
    <message>
        <source>The letters are TJZOSLI.</source>
        <translation>使える文字は TJZOSLI です。</translation>
    </message>
    <message>
        <source>Rows of ten, with 0 or . for empty and 1, X or # for filled; 60 hex digits; or a StackRabbit request. Ctrl+V on the board does this too.</source>
        <translation>10マスの行（空きは 0 か .、ブロックは 1、X、#）、16進数60桁、または StackRabbit のリクエスト。盤面で Ctrl+V でも貼り付けられます。</translation>
    </message>
    <message>
        <source>That is no board: %1.</source>
        <translation>盤面ではありません: %1。</translation>
    </message>
    <message>
        <source>The board was pasted, with the level, lines and pieces that it gave.</source>
        <translation>盤面を、指定されたレベル・ライン数・ミノとともに貼り付けました。</translation>
    </message>
    <message>
        <source>The coach&apos;s best placements for the first piece, and a grade for any that you try.</source>
        <translation>最初のミノの候補手を示し、試した手を評価します。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Takes back the last change to this slot. %1 does this too.</source>
        <translation>このスロットの直前の変更を取り消します。%1でもできます。</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Drag to paint or erase, or hold %1 and use the arrows. The options are past the right wall.</source>
        <translation>ドラッグ、または%1を押しながら矢印で描画・消去します。右の壁の先にオプションがあります。</translation>
    </message>
</context>
<context>
    <name>rightwell::FilterBar</name>
    <message>
        <source>Rule set</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全ルール</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>映像方式</translation>
    </message>
    <message>
        <source>All regions</source>
        <translation>全方式</translation>
    </message>
    <message>
        <source>NTSC</source>
        <translation>NTSC</translation>
    </message>
    <message>
        <source>PAL</source>
        <translation>PAL</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>All drills</source>
        <translation>全ドリル</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全レベル</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7日間</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30日間</translation>
    </message>
    <message>
        <source>A year</source>
        <translation>1年間</translation>
    </message>
    <message>
        <source>From, to…</source>
        <translation>期間指定…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>タグ</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>全タグ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>全区分</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Not mine</source>
        <translation>自分以外</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>途中終了</translation>
    </message>
    <message>
        <source>Count abandoned and interrupted games in means and medians too.</source>
        <translation>途中終了したゲームや中断されたゲームも、平均と中央値に含めます。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始日</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了日</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>すべての原因</translation>
    </message>
</context>
<context>
    <name>rightwell::GameScreen</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>rightwell::Gamepads</name>
    <message>
        <source>button %1</source>
        <translation>ボタン%1</translation>
    </message>
    <message>
        <source>axis %1%2</source>
        <translation>軸%1%2</translation>
    </message>
    <message>
        <source>hat up</source>
        <translation>ハット上</translation>
    </message>
    <message>
        <source>hat right</source>
        <translation>ハット右</translation>
    </message>
    <message>
        <source>hat down</source>
        <translation>ハット下</translation>
    </message>
    <message>
        <source>hat left</source>
        <translation>ハット左</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>rightwell::GamesTable</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>テト率</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>トランジション</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>勝ち %1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>負け %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>not mine</source>
        <translation>自分以外</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>補助あり</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>no replay</source>
        <translation>リプレイなし</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Left in trouble</source>
        <translation>危機で中断</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>無操作</translation>
    </message>
</context>
<context>
    <name>rightwell::GlossaryPage</name>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The three games</source>
        <translation>3作品の比較</translation>
    </message>
</context>
<context>
    <name>rightwell::GradingBar</name>
    <message>
        <source>The coach is grading your games: %v of %m</source>
        <translation>コーチが採点中：%v / %m</translation>
    </message>
</context>
<context>
    <name>rightwell::History</name>
    <message numerus="yes">
        <source>%Ln game(s) cannot be brought back: the history no longer has them.</source>
        <translation>
            <numerusform>%Ln件のゲームは履歴に残っていないため、元に戻せません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryPage</name>
    <message>
        <source>No game passes this filter.</source>
        <translation>この条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>ゲームをインポート…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Import and export…</source>
        <translation>データの入出力…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSVをエクスポート…</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>JSONをエクスポート…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Tags and note…</source>
        <translation>タグとメモ…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>Undo: %n game(s) deleted</source>
        <translation>
            <numerusform>%n件の削除を元に戻す</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be used just now</source>
        <translation>現在、履歴を使用できません</translation>
    </message>
    <message>
        <source>You can still play. Your games are kept aside, and added later.</source>
        <translation>プレイはできます。ゲームは別に保管され、後で追加されます。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込み中…</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>まだゲームがありません</translation>
    </message>
    <message>
        <source>Delete games</source>
        <translation>ゲームの削除</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)?</source>
        <translation>
            <numerusform>%Ln件のゲームを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo this until you close Rightwell.</source>
        <translation>Rightwell を閉じるまでは元に戻せます。</translation>
    </message>
    <message>
        <source>&amp;Delete them</source>
        <translation>削除する(&amp;D)</translation>
    </message>
    <message>
        <source>Paste scores</source>
        <translation>スコアを貼り付け</translation>
    </message>
    <message>
        <source>Type in a best…</source>
        <translation>自己ベストを入力…</translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <translation>フォルダーを監視…</translation>
    </message>
    <message>
        <source>Stop watching %1</source>
        <translation>%1 の監視をやめる</translation>
    </message>
    <message>
        <source>Every game and drill attempt will appear here, with charts, sessions and records.&lt;br&gt;You can also import replays, NestrisChamps recordings and lists of scores, or drop them on this window.</source>
        <translation>すべてのゲームとドリルが、グラフ、セッション、記録とともにここに表示されます。&lt;br&gt;リプレイ、NestrisChamps の録画、スコア一覧は、インポートするかこのウィンドウにドロップできます。</translation>
    </message>
    <message>
        <source>Undo an import…</source>
        <translation>インポートを取り消す…</translation>
    </message>
    <message>
        <source>Share the session…</source>
        <translation>セッションを共有…</translation>
    </message>
    <message>
        <source>↑ Filters: %1 set</source>
        <translation>↑ 絞り込み：%1件</translation>
    </message>
    <message>
        <source>↑ Filters</source>
        <translation>↑ 絞り込み</translation>
    </message>
    <message>
        <source>Space, or A on a pad, leads to this row.</source>
        <translation>スペースかパッドのAでこの列に移ります。</translation>
    </message>
</context>
<context>
    <name>rightwell::HistoryWriter</name>
    <message>
        <source>The history %1 was removed or replaced while Rightwell was open.</source>
        <translation>Rightwell の起動中に、履歴 %1 が削除または置き換えられました。</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln game(s) that you played just now will be added to the new one.</source>
        <translation>
            <numerusform>先ほどプレイした%Ln件のゲームは、新しい履歴に追加されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The new one lacks %Ln earlier game(s). Restoring a backup brings games back, and removes none.</source>
        <translation>
            <numerusform>新しい履歴には以前の%Ln件のゲームがありません。バックアップから復元すると、何も消さずにゲームを戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>What is unsaved is held in memory, and will be stored when that is mended. It may be lost if you quit first.</source>
        <translation>未保存の内容はメモリに保持され、問題が解決すると保存されます。その前に終了すると失われることがあります。</translation>
    </message>
    <message>
        <source>What is unsaved is kept aside, and will be stored when that is mended.</source>
        <translation>未保存の内容は別に保管され、問題が解決すると保存されます。</translation>
    </message>
</context>
<context>
    <name>rightwell::ImportDialogs</name>
    <message>
        <source>Import games</source>
        <translation>ゲームをインポート</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>フォルダー内のゲームをインポート</translation>
    </message>
    <message>
        <source>Watch a folder of your own recordings</source>
        <translation>自分の録画のフォルダーを監視</translation>
    </message>
    <message>
        <source>Recordings in %1 will be imported as yours, within a minute of their last change.</source>
        <translation>%1 の録画は、最後の変更から1分以内に自分のゲームとして取り込まれます。</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>貼り付けた内容</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a list of scores first.</source>
        <translation>貼り付けるものがありません。先にスコアの一覧をコピーしてください。</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>ゲームをインポート中…</translation>
    </message>
    <message>
        <source>Did you play these games yourself?</source>
        <translation>これらは自分でプレイしたゲームですか？</translation>
    </message>
    <message>
        <source>Only your own count toward your bests and your chance of a maxout.</source>
        <translation>自己ベストとカンスト確率には、自分のゲームだけが反映されます。</translation>
    </message>
    <message>
        <source>They are &amp;mine</source>
        <translation>自分のゲーム(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Somebody else&apos;s</source>
        <translation>ほかの人のゲーム(&amp;S)</translation>
    </message>
    <message>
        <source>The recordings are of a &amp;PAL console</source>
        <translation>PAL 本体の記録(&amp;P)</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>取り込みを中止しました。</translation>
    </message>
    <message>
        <source>There is no import to undo.</source>
        <translation>取り消せるインポートはありません。</translation>
    </message>
    <message>
        <source>Undo an import</source>
        <translation>インポートを取り消す</translation>
    </message>
    <message>
        <source>Its games will be removed, and what it changed or replaced will be put back.</source>
        <translation>追加されたゲームを削除し、変更や置き換えを元に戻します。</translation>
    </message>
    <message>
        <source>&amp;Undo it</source>
        <translation>取り消す(&amp;U)</translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>インポートを取り消しています…</translation>
    </message>
    <message>
        <source>%1, %2: %3 added, %4 changed</source>
        <translation>%1、%2: 追加 %3、変更 %4</translation>
    </message>
    <message>
        <source>Games (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>ゲーム (*.replay *.ngf *.gz *.csv *.tsv *.txt *.json *.xlsx *.ods *.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>rightwell::JoinPage</name>
    <message>
        <source>Hosts</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>フレンドに参加</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>another version: %1</source>
        <translation>別のバージョン: %1</translation>
    </message>
    <message>
        <source>Rightwell cannot look for hosts here. Type the address.</source>
        <translation>ここではホストを探せません。アドレスを入力してください。</translation>
    </message>
    <message>
        <source>Looking for hosts on your network… You can also type an address.</source>
        <translation>ネットワーク上のホストを探しています… アドレスを入力することもできます。</translation>
    </message>
    <message>
        <source>Choose a host on your network, or type an address.</source>
        <translation>ネットワーク上のホストを選ぶか、アドレスを入力してください。</translation>
    </message>
    <message>
        <source>An address looks like %1.</source>
        <translation>アドレスは %1 のように入力します。</translation>
    </message>
    <message>
        <source>Type the code that the host&apos;s screen shows.</source>
        <translation>ホストの画面に表示されているコードを入力してください。</translation>
    </message>
    <message>
        <source>The host&apos;s screen shows the address and the code.</source>
        <translation>アドレスとコードはホストの画面に表示されます。</translation>
    </message>
</context>
<context>
    <name>rightwell::Keeping</name>
    <message>
        <source>Save this spot as a drill…</source>
        <translation>この局面をドリルとして保存…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>ゲームをファイルに保存…</translation>
    </message>
    <message>
        <source>Copy the board as 200 characters</source>
        <translation>盤面を200文字でコピー</translation>
    </message>
    <message>
        <source>Copy the board as an image</source>
        <translation>盤面を画像でコピー</translation>
    </message>
    <message>
        <source>The board was copied as text.</source>
        <translation>盤面をテキストとしてコピーしました。</translation>
    </message>
    <message>
        <source>The board was copied as an image.</source>
        <translation>盤面を画像としてコピーしました。</translation>
    </message>
    <message>
        <source>A match cannot be taken over.</source>
        <translation>対戦は途中からプレイできません。</translation>
    </message>
    <message>
        <source>Save this spot as a drill</source>
        <translation>この局面をドリルとして保存</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>「練習」での名前:</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), %1</source>
        <translation>
            <numerusform>%nライン、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for &quot;%1&quot; in Practice, under Your drills.</source>
        <translation>「%1」を「練習」のマイドリルに追加しました。</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>The game was saved as %1.</source>
        <translation>ゲームを %1 として保存しました。</translation>
    </message>
</context>
<context>
    <name>rightwell::Launcher</name>
    <message>
        <source>No position is due, so this routine has nothing left to play.</source>
        <translation>復習する局面がないため、このメニューにプレイするものは残っていません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>「%1」はホストに使えるアドレスではありません。</translation>
    </message>
</context>
<context>
    <name>rightwell::LearnPage</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Find the best place for one piece. They follow your rating, and those that you miss come back.</source>
        <translation>1つのミノの最善の場所を探します。レーティングに合わせて出題され、間違えた問題はまた出ます。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>A puzzle from a friend</source>
        <translation>友達のパズル</translation>
    </message>
    <message>
        <source>Plays the puzzle that is on the clipboard as text.</source>
        <translation>クリップボードにあるテキストのパズルを解きます。</translation>
    </message>
    <message>
        <source>A lesson from a coach</source>
        <translation>コーチのレッスン</translation>
    </message>
    <message>
        <source>Adds a .lesson file to your own lessons.</source>
        <translation>.lesson ファイルを自分のレッスンに追加します。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>レッスン (*.lesson)</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Saves your passed lessons and your ratings as JSON.</source>
        <translation>合格したレッスンとレーティングをJSONで保存します。</translation>
    </message>
    <message>
        <source>How it is done, slowed down</source>
        <translation>お手本（スロー）</translation>
    </message>
    <message>
        <source>Your puzzle rating</source>
        <translation>パズルのレーティング</translation>
    </message>
    <message>
        <source>What you pasted</source>
        <translation>貼り付けた内容</translation>
    </message>
    <message>
        <source>Export your progress</source>
        <translation>進み具合を書き出す</translation>
    </message>
    <message>
        <source>The best place, if the white piece comes next</source>
        <translation>白いミノが次に来るときの最善の場所</translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>レッスンとパズル</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>レーティング：%1</translation>
    </message>
    <message>
        <source>With no hurry</source>
        <translation>じっくり</translation>
    </message>
    <message>
        <source>At the game&apos;s speed</source>
        <translation>実戦の速さで</translation>
    </message>
    <message>
        <source>Three minutes</source>
        <translation>3分間</translation>
    </message>
    <message>
        <source>Solve as many as you can. They begin easy, and a miss costs ten seconds.</source>
        <translation>できるだけ多く解きましょう。最初はやさしく、ミスすると10秒減ります。</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 passed</source>
        <translation>%1 · %3中%2合格</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ 合格</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Skip to the test</source>
        <translation>テストへ進む</translation>
    </message>
    <message>
        <source>Theme: %1</source>
        <translation>テーマ：%1</translation>
    </message>
    <message>
        <source>Your weakest theme: %1, at %2</source>
        <translation>いちばん苦手なテーマ：%1（%2）</translation>
    </message>
    <message>
        <source>The best place</source>
        <translation>最善の場所</translation>
    </message>
</context>
<context>
    <name>rightwell::ListDialog</name>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Rows left out</source>
        <translation>除外した行</translation>
    </message>
    <message>
        <source>Games replaced</source>
        <translation>置き換えるゲーム</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>一覧を読み込んでいます…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>Import: %1</source>
        <translation>インポート: %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>自分のもの</translation>
    </message>
    <message>
        <source>somebody else&apos;s</source>
        <translation>他の人のもの</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>本体</translation>
    </message>
    <message>
        <source>The games are</source>
        <translation>ゲームは</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>各列の内容</translation>
    </message>
    <message>
        <source>Where the list does not say</source>
        <translation>一覧にない場合</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>already there</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表 %1</translation>
    </message>
    <message>
        <source>Choose the column that holds the score.</source>
        <translation>スコアの列を選んでください。</translation>
    </message>
    <message>
        <source>The dates do not show whether the day or the month comes first. Choose which, beside their column.</source>
        <translation>日と月のどちらが先か分かりません。日付の列の横で選んでください。</translation>
    </message>
    <message>
        <source>The list has the games of several players. Choose yours.</source>
        <translation>複数のプレイヤーのゲームがあります。自分の名前を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) will be added.</source>
        <translation>
            <numerusform>%Lnゲームを追加します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that this file brought before will be replaced.</source>
        <translation>
            <numerusform>このファイルから以前取り込んだ%Ln件を置き換えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>除外: %1</translation>
    </message>
</context>
<context>
    <name>rightwell::MainWindow</name>
    <message>
        <source>%1 will open when you leave this screen.</source>
        <translation>この画面を離れると %1 を開きます。</translation>
    </message>
</context>
<context>
    <name>rightwell::MenuTabs</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>本体</translation>
    </message>
</context>
<context>
    <name>rightwell::MistakeList</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>the turning point</source>
        <translation>分岐点</translation>
    </message>
    <message>
        <source>played well on %1 of %2 days</source>
        <translation>%2日中%1日正解</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>実例</translation>
    </message>
</context>
<context>
    <name>rightwell::NotesDialog</name>
    <message numerus="yes">
        <source>Notes on %n game(s)</source>
        <translation>
            <numerusform>ゲーム%n件のメモ</numerusform>
        </translation>
    </message>
    <message>
        <source>such as: DAS, rolling</source>
        <translation>例: DAS, ローリング</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>タグ(&amp;T)</translation>
    </message>
    <message>
        <source>Add &amp;tags</source>
        <translation>タグを追加(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Note</source>
        <translation>メモ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Date (the file&apos;s)</source>
        <translation>ファイルの日付(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>日付(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Played by me</source>
        <translation>自分のプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Region</source>
        <translation>方式(&amp;R)</translation>
    </message>
</context>
<context>
    <name>rightwell::OptionRows</name>
    <message>
        <source>&quot;%1&quot; does not fit, so you have begun again with &quot;%2&quot;. %3</source>
        <translation>&quot;%1&quot; は入力できないため、&quot;%2&quot; から入力し直しました。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be typed here. %2</source>
        <translation>ここには &quot;%1&quot; を入力できません。%2</translation>
    </message>
    <message>
        <source>Nothing can be typed here. Left and Right change it.</source>
        <translation>ここには入力できません。左右で変更します。</translation>
    </message>
    <message>
        <source>Nothing can be pasted here.</source>
        <translation>ここには貼り付けできません。</translation>
    </message>
    <message>
        <source>That was not pasted: %1.</source>
        <translation>貼り付けできませんでした: %1。</translation>
    </message>
</context>
<context>
    <name>rightwell::OutcomeCard</name>
    <message>
        <source>Danger %1</source>
        <translation>危険度 %1</translation>
    </message>
    <message>
        <source>Tops out</source>
        <translation>窒息</translation>
    </message>
    <message>
        <source>No new hole</source>
        <translation>新しい穴なし</translation>
    </message>
    <message numerus="yes">
        <source>%n new hole(s)</source>
        <translation>
            <numerusform>新しい穴 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A Tetris</source>
        <translation>テトリス</translation>
    </message>
    <message numerus="yes">
        <source>Burns %n line(s)</source>
        <translation>
            <numerusform>%nライン削り</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready for a Tetris</source>
        <translation>テトリス待ち</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>届かない</translation>
    </message>
    <message>
        <source>Missed %1 of the time</source>
        <translation>失敗率 %1</translation>
    </message>
    <message numerus="yes">
        <source>Buttons over %n frame(s)</source>
        <translation>
            <numerusform>%nフレームのボタン操作</numerusform>
        </translation>
    </message>
    <message>
        <source>after the next piece</source>
        <translation>次のピースの後</translation>
    </message>
</context>
<context>
    <name>rightwell::Overview</name>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>rightwell::PageButtons</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>rightwell::PlaceStrip</name>
    <message>
        <source>The best places</source>
        <translation>良い置き場所</translation>
    </message>
    <message>
        <source>played</source>
        <translation>実際</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最善</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>同等</translation>
    </message>
</context>
<context>
    <name>rightwell::PlayPage</name>
    <message>
        <source>Press %1</source>
        <translation>%1を押してください</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hold to retry</source>
        <translation>長押しでリトライ</translation>
    </message>
    <message>
        <source>retry</source>
        <translation>リトライ</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>STOPPED</source>
        <translation>STOP</translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation>パッドの接続が切れました。</translation>
    </message>
    <message>
        <source>LEAVE</source>
        <translation>QUIT</translation>
    </message>
    <message>
        <source>leave this game</source>
        <translation>このゲームをやめる</translation>
    </message>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Keep holding to give up this game and retry</source>
        <translation>押し続けると、このゲームをやめてリトライします</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>A+B+Select+Start: leave</source>
        <translation>A+B+Select+Start: やめる</translation>
    </message>
    <message>
        <source>Select+Start: retry</source>
        <translation>Select+Start: リトライ</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>右回転</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>左回転</translation>
    </message>
</context>
<context>
    <name>rightwell::PositionBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ネクスト</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
</context>
<context>
    <name>rightwell::PracticeCalendar</name>
    <message>
        <source>Calendar of practice</source>
        <translation>練習カレンダー</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) of practice in the last year</source>
        <translation>
            <numerusform>この1年の練習日数：%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::PracticePage</name>
    <message>
        <source>A seed is six hex digits, and cannot begin with 0000 or 0001.</source>
        <translation>シードは16進数6桁で、0000 や 0001 で始まるものは使えません。</translation>
    </message>
    <message>
        <source>None of your games has come within ten lines of its transition yet. Choose a made-up stack for now.</source>
        <translation>トランジションの10ライン前まで進んだゲームがまだありません。今は自動生成の地形を選んでください。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start on %1</source>
        <translation>レベル%1で開始</translation>
    </message>
    <message>
        <source>slow motion</source>
        <translation>スロー</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Also on: %1.</source>
        <translation>ほかに有効: %1。</translation>
    </message>
    <message>
        <source>No position is due. Play some games, or come back tomorrow.</source>
        <translation>復習する局面はありません。何ゲームか遊ぶか、明日また来てください。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホストする</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Type to find a drill</source>
        <translation>ドリルを検索</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Each kind keeps its own options and its own record.</source>
        <translation>種類ごとにオプションと記録があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) due.</source>
        <translation>
            <numerusform>復習予定の局面は%n件です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::QualifierPage</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 min, left early</source>
        <translation>%1分、途中終了</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Dead games</source>
        <translation>無効ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%nポイント</numerusform>
        </translation>
    </message>
    <message>
        <source>counts</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The qualifier&apos;s games</source>
        <translation>予選のゲーム</translation>
    </message>
    <message>
        <source>All qualifiers</source>
        <translation>すべての予選</translation>
    </message>
    <message>
        <source>Enter opens a game in Review, or shows another qualifier.</source>
        <translation>Enter でゲームをレビューで開くか、別の予選を表示します。</translation>
    </message>
    <message>
        <source>Games that did not count took %1, or %2 of your play.</source>
        <translation>無効だったゲームは%1で、プレイ時間の%2です。</translation>
    </message>
    <message>
        <source>In earlier qualifiers of this kind, the median was %1.</source>
        <translation>同じ形式の以前の予選では、中央値は%1でした。</translation>
    </message>
    <message>
        <source>This qualifier has no game</source>
        <translation>この予選にはゲームがありません</translation>
    </message>
</context>
<context>
    <name>rightwell::Questions</name>
    <message>
        <source>Welcome to Rightwell</source>
        <translation>Rightwell へようこそ</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Today shows your chance of reaching it, and how long that may take.</source>
        <translation>「今日」に達成率と、かかりそうな時間が表示されます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Your best score</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>not saying</source>
        <translation>答えない</translation>
    </message>
    <message>
        <source>How you move pieces</source>
        <translation>ミノの動かし方</translation>
    </message>
    <message>
        <source>find out from my games</source>
        <translation>ゲームから判定する</translation>
    </message>
    <message>
        <source>tapping</source>
        <translation>連打</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>ローリング</translation>
    </message>
    <message>
        <source>A maxout is 999,999 points. A qualifier counts the maxouts in two hours.</source>
        <translation>カンストは999,999点です。予選では2時間のカンスト数を競います。</translation>
    </message>
    <message>
        <source>a maxout</source>
        <translation>カンスト</translation>
    </message>
    <message>
        <source>a score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>a qualifier result</source>
        <translation>予選の結果</translation>
    </message>
    <message>
        <source>That score</source>
        <translation>そのスコア</translation>
    </message>
    <message>
        <source>The score to reach in one game.</source>
        <translation>1ゲームで目指すスコアです。</translation>
    </message>
    <message>
        <source>Maxouts in it</source>
        <translation>カンスト回数</translation>
    </message>
    <message>
        <source>How many maxouts you want in one qualifier.</source>
        <translation>1回の予選で目指すカンスト数です。</translation>
    </message>
    <message>
        <source>Roughly is enough; you can type it. It is the best to beat, and chooses your level.</source>
        <translation>おおよそで十分です。入力もできます。これが自己ベストになり、レベルも決まります。</translation>
    </message>
    <message>
        <source>Your console</source>
        <translation>あなたの本体</translation>
    </message>
    <message>
        <source>Consoles from Europe and Australia are PAL, and the rest NTSC.</source>
        <translation>ヨーロッパとオーストラリアの本体はPAL、それ以外はNTSCです。</translation>
    </message>
    <message>
        <source>Where you play</source>
        <translation>プレイする場所</translation>
    </message>
    <message>
        <source>You will begin by choosing where your console&apos;s picture comes from.</source>
        <translation>まず実機の映像の入力元を選びます。</translation>
    </message>
    <message>
        <source>You will begin with a lesson on moving a piece.</source>
        <translation>ミノの動かし方のレッスンから始めます。</translation>
    </message>
    <message>
        <source>Look around first</source>
        <translation>まず見てまわる</translation>
    </message>
    <message>
        <source>Learn the game from its first move.</source>
        <translation>最初の操作から学びます。</translation>
    </message>
    <message>
        <source>Play here, with the keyboard or a pad.</source>
        <translation>キーボードかパッドで遊びます。</translation>
    </message>
    <message>
        <source>Rightwell watches, and says why each game ended.</source>
        <translation>プレイを見て、終わった原因を伝えます。</translation>
    </message>
    <message>
        <source>You will be advised only moves that can be made in this way.</source>
        <translation>この操作で届く手だけを勧めます。</translation>
    </message>
    <message>
        <source>holding the direction (DAS)</source>
        <translation>長押し（DAS）</translation>
    </message>
    <message>
        <source>You will begin with a full game from level %1. When it ends, you are shown why.</source>
        <translation>レベル%1からのフルゲームで始めます。終わると原因が表示されます。</translation>
    </message>
    <message>
        <source>You will begin with a short game, around the moment when level %1 gets faster.</source>
        <translation>レベル%1から速くなる場面の短いゲームで始めます。</translation>
    </message>
    <message>
        <source>Rightwell teaches classic Tetris, and helps you practise it. Choose how to begin, with the arrows or the mouse.</source>
        <translation>Rightwellはクラシックテトリスを教え、練習を助けます。始め方を矢印キーかマウスで選んでください。</translation>
    </message>
    <message>
        <source>I have never played</source>
        <translation>初めて遊びます</translation>
    </message>
    <message>
        <source>I play on this computer</source>
        <translation>このパソコンで遊びます</translation>
    </message>
    <message>
        <source>I play on a console</source>
        <translation>実機で遊びます</translation>
    </message>
    <message>
        <source>Shapes called pieces fall one at a time. Fit them together to fill rows, which then vanish. The game ends when the pile reaches the top.</source>
        <translation>ミノと呼ぶ形が1つずつ落ちてきます。組み合わせて段を埋めると、その段は消えます。上まで積み上がると終わりです。</translation>
    </message>
    <message>
        <source>Press Down to answer these questions, or leave them as they are.</source>
        <translation>下を押すと質問に答えられます。そのままでもかまいません。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>rightwell::RecordsView</name>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median, last 20</source>
        <translation>直近20回中央値</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始条件</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1、レベル%2</translation>
    </message>
    <message>
        <source>Best set on</source>
        <translation>ベスト達成日</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>カンスト数</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Survived, last 20</source>
        <translation>直近20回の生存</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Qualifiers</source>
        <translation>予選</translation>
    </message>
    <message>
        <source>Personal bests, from your own full games. Enter opens the game.</source>
        <translation>自分の通しプレイでの自己ベストです。Enterでそのゲームを開きます。</translation>
    </message>
    <message>
        <source>Each drill keeps its own record. Enter shows its charts.</source>
        <translation>ドリルごとの記録です。Enterでグラフを表示します。</translation>
    </message>
    <message>
        <source>Qualifiers. Enter lists the games.</source>
        <translation>予選。Enter でゲームを一覧します。</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最終対戦</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>ライバル</translation>
    </message>
    <message>
        <source>Your record against each rival. Enter opens the latest match.</source>
        <translation>相手ごとの戦績です。Enterで最新の対戦を開きます。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
</context>
<context>
    <name>rightwell::ResultButtons</name>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>See the games</source>
        <translation>ゲームを見る</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewHeader</name>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>補助あり</translation>
    </message>
</context>
<context>
    <name>rightwell::ReviewPage</name>
    <message>
        <source>Play from here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>ゲームを開けません</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>The coach plays on with %1</source>
        <translation>コーチが%1で続きをプレイ</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went. Try the one before it.</source>
        <translation>このミノの置き場所が分かりません。1つ前のミノで試してください。</translation>
    </message>
    <message>
        <source>This game has no mistake on a board that could still be saved.</source>
        <translation>このゲームには、立て直せる盤面での悪手がありません。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>競争する</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Back one piece</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>On one piece</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Solve this game&apos;s mistakes</source>
        <translation>このゲームのミスを解く</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>左のゲームを開く</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>右のゲームを開く</translation>
    </message>
    <message>
        <source>Figures and chart</source>
        <translation>数値とグラフ</translation>
    </message>
    <message>
        <source>Fresh pieces, when playing from here</source>
        <translation>ここからプレイするとき、ピース順を変える</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>The mistake before</source>
        <translation>前のミス</translation>
    </message>
    <message>
        <source>The next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>The frame before</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>The next frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>The clear before</source>
        <translation>前のライン消去</translation>
    </message>
    <message>
        <source>The next clear</source>
        <translation>次のライン消去</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>The last pieces</source>
        <translation>最後のピース</translation>
    </message>
    <message>
        <source>Share or save</source>
        <translation>共有・保存</translation>
    </message>
    <message>
        <source>This game has no other mistake.</source>
        <translation>このゲームに他のミスはありません。</translation>
    </message>
    <message>
        <source>Your position</source>
        <translation>あなたの局面</translation>
    </message>
    <message>
        <source>Solve my mistakes</source>
        <translation>自分のミスを解く</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>ピース %1</translation>
    </message>
    <message>
        <source>The coach cannot tell where this piece went</source>
        <translation>このピースの置き場所は分かりません</translation>
    </message>
    <message>
        <source>The coach is looking…</source>
        <translation>コーチが検討中…</translation>
    </message>
    <message>
        <source>Meant</source>
        <translation>狙い</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>より良い手</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の手</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>あなたの手</translation>
    </message>
</context>
<context>
    <name>rightwell::RivalOptions</name>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your friend sees it, and keeps a record against it.</source>
        <translation>フレンドに表示され、この名前で戦績が記録されます。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>未設定</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n letter(s):</source>
        <translation>
            <numerusform>%n文字まで:</numerusform>
        </translation>
    </message>
    <message>
        <source>Send a DX profile</source>
        <translation>DXプロフィールを送る</translation>
    </message>
    <message>
        <source>Your friend can keep it after the match, and play against it in VS. COM.</source>
        <translation>フレンドは対戦後に保存して、VS. COMで対戦できます。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Host at</source>
        <translation>ホストのアドレス</translation>
    </message>
    <message>
        <source>Another port, or just one of this machine&apos;s addresses.</source>
        <translation>別のポートや、このマシンの特定のアドレスを使います。</translation>
    </message>
    <message>
        <source>any address, port %1</source>
        <translation>全アドレス、ポート%1</translation>
    </message>
    <message>
        <source>An address and a port. 0.0.0.0 stands for any address:</source>
        <translation>アドレスとポート。0.0.0.0 はすべてのアドレスを表します:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to host at.</source>
        <translation>「%1」はホストに使えるアドレスではありません。</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A name for this profile.</source>
        <translation>このプロフィールの名前です。</translation>
    </message>
    <message>
        <source>rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Share it</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Writes a .profile file, which a friend can play against in VS. COM.</source>
        <translation>フレンドがVS. COMで対戦できる .profile ファイルを書き出します。</translation>
    </message>
    <message>
        <source>save as a file…</source>
        <translation>ファイルに保存…</translation>
    </message>
    <message>
        <source>Share a profile</source>
        <translation>プロフィールを共有</translation>
    </message>
    <message>
        <source>Profiles (*.profile)</source>
        <translation>プロフィール (*.profile)</translation>
    </message>
    <message>
        <source>Somebody&apos;s profile</source>
        <translation>他の人のプロフィール</translation>
    </message>
    <message>
        <source>Adds a .profile file to the opponents. You can also drop it on this window.</source>
        <translation>.profile ファイルを対戦相手に加えます。このウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>プロフィールを開く</translation>
    </message>
    <message>
        <source>Profiles (*.profile);;All files (*)</source>
        <translation>プロフィール (*.profile);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>This opponent</source>
        <translation>この対戦相手</translation>
    </message>
    <message>
        <source>Your record against it stays in the history.</source>
        <translation>この相手との戦績は履歴に残ります。</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The profile was saved as %1.</source>
        <translation>プロフィールを %1 に保存しました。</translation>
    </message>
    <message>
        <source>%1, with Power %2, is now among the opponents of VS. COM.</source>
        <translation>%1（パワー%2）がVS. COMの対戦相手に加わりました。</translation>
    </message>
</context>
<context>
    <name>rightwell::RoundsPanel</name>
    <message>
        <source>Round before</source>
        <translation>前のラウンド</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>次のラウンド</translation>
    </message>
    <message>
        <source>M, or Select on a pad. Shift+M goes back.</source>
        <translation>Mキー、またはパッドのSelect。Shift+Mで前に戻ります。</translation>
    </message>
    <message>
        <source>%1: this game alone, with a grade for each piece.</source>
        <translation>%1: このゲームだけを、各ミノの評価付きで開きます。</translation>
    </message>
    <message>
        <source>Open left game</source>
        <translation>左のゲームを開く</translation>
    </message>
    <message>
        <source>Open right game</source>
        <translation>右のゲームを開く</translation>
    </message>
</context>
<context>
    <name>rightwell::RoutineEditor</name>
    <message>
        <source>A routine</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難しさ</translation>
    </message>
    <message>
        <source>If it follows you, the drill is set so that about two attempts in three succeed.</source>
        <translation>自動調整では、3回に2回ほど成功する難しさになります。</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>自動調整</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>A drill comes with the options that it now has in Practice.</source>
        <translation>ドリルには「練習」での現在の設定が使われます。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>An attempt that is under way when the time is up may finish.</source>
        <translation>時間切れの時点で進行中の挑戦は最後までプレイできます。</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>earlier or later</source>
        <translation>前へ・後ろへ</translation>
    </message>
    <message>
        <source>Open a routine</source>
        <translation>メニューを開く</translation>
    </message>
    <message>
        <source>Routines (*.routine);;All files (*)</source>
        <translation>メニュー (*.routine);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Takes it out of your routines. Until you go back, you can save it again.</source>
        <translation>保存済みメニューから外します。戻るまでは保存し直せます。</translation>
    </message>
    <message>
        <source>The routine has been removed.</source>
        <translation>メニューを削除しました。</translation>
    </message>
    <message>
        <source>Adds a step after this one, up to %1.</source>
        <translation>この後ろにステップを追加します（最大%1個）。</translation>
    </message>
    <message>
        <source>Takes this step out, unless it is the only one.</source>
        <translation>このステップを削除します。最後の1つは削除できません。</translation>
    </message>
    <message>
        <source>Puts it among your routines, under a name of yours.</source>
        <translation>名前を付けて自分のメニューに加えます。</translation>
    </message>
    <message>
        <source>Writes a .routine file that anyone&apos;s Rightwell can open.</source>
        <translation>どの Rightwell でも開ける .routine ファイルを書き出します。</translation>
    </message>
    <message>
        <source>Adds a .routine file to your routines. You can also drop it on this window.</source>
        <translation>.routine ファイルをメニューに加えます。このウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>You can keep at most %1 routines. Remove one first.</source>
        <translation>保存できるメニューは%1個までです。先に1つ削除してください。</translation>
    </message>
    <message>
        <source>Save the routine</source>
        <translation>メニューを保存</translation>
    </message>
    <message>
        <source>A name for it:</source>
        <translation>名前：</translation>
    </message>
    <message>
        <source>My routine</source>
        <translation>マイメニュー</translation>
    </message>
    <message>
        <source>Share the routine</source>
        <translation>メニューを共有</translation>
    </message>
    <message>
        <source>Routines (*.routine)</source>
        <translation>メニュー (*.routine)</translation>
    </message>
    <message>
        <source>The routine was saved as %1.</source>
        <translation>メニューを %1 に保存しました。</translation>
    </message>
    <message>
        <source>The routine&apos;s steps</source>
        <translation>メニューのステップ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Choose a step. Space, or A on a pad, leads to its options.</source>
        <translation>ステップを選んでください。スペースまたはパッドのAでオプションへ移ります。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Left makes this step come earlier, and Right later.</source>
        <translation>左でこのステップを前へ、右で後ろへ動かします。</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Share it as a file…</source>
        <translation>ファイルで共有…</translation>
    </message>
    <message>
        <source>Open somebody&apos;s routine…</source>
        <translation>他の人のメニューを開く…</translation>
    </message>
    <message>
        <source>Remove this saved routine</source>
        <translation>この保存済みメニューを削除</translation>
    </message>
</context>
<context>
    <name>rightwell::SavedDrills</name>
    <message>
        <source>Save as a drill</source>
        <translation>ドリルとして保存</translation>
    </message>
    <message>
        <source>A name for it in Practice:</source>
        <translation>「練習」での名前:</translation>
    </message>
    <message>
        <source>Share a drill</source>
        <translation>ドリルを共有</translation>
    </message>
    <message>
        <source>Drills (*.drill)</source>
        <translation>ドリル (*.drill)</translation>
    </message>
    <message>
        <source>The drill was saved as %1.</source>
        <translation>ドリルを %1 として保存しました。</translation>
    </message>
    <message>
        <source>Open a drill</source>
        <translation>ドリルを開く</translation>
    </message>
    <message>
        <source>Drills (*.drill);;All files (*)</source>
        <translation>ドリル (*.drill);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Remove a drill</source>
        <translation>ドリルを削除</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;? Your attempts at it stay in the history.</source>
        <translation>「%1」を削除しますか？ 挑戦の結果は履歴に残ります。</translation>
    </message>
</context>
<context>
    <name>rightwell::SessionsView</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Median vs. last ten</source>
        <translation>中央値（前10回比）</translation>
    </message>
    <message>
        <source>Maxouts</source>
        <translation>カンスト数</translation>
    </message>
    <message>
        <source>Survived</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Scores are of full games; choose a drill to see its own.</source>
        <translation>スコアは通しプレイのものです。ドリルのスコアは、そのドリルを選ぶと表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>The %n session(s) before: %1, best %2, median %3, mean %4, survived %5.</source>
        <translation>
            <numerusform>その前の%nセッション: %1、ベスト%2、中央値%3、平均%4、生存%5。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>What ended its games: %1.</source>
        <translation>敗因：%1。</translation>
    </message>
    <message>
        <source>There is no earlier session to compare this one with. A gap of more than two hours begins a new one.</source>
        <translation>比較できる以前のセッションはありません。2時間を超えて間が空くと、新しいセッションになります。</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsPage</name>
    <message>
        <source>Sections</source>
        <translation>カテゴリー</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Picture and sound</source>
        <translation>画面とサウンド</translation>
    </message>
    <message>
        <source>Live figures</source>
        <translation>プレイ中の表示</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Two at one keyboard</source>
        <translation>2人用キー設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>↑↓ choose  ·  → go in  ·  ←→ change  ·  Esc: back</source>
        <translation>↑↓ 選択  ·  → 開く  ·  ←→ 変更  ·  Esc: 戻る</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation>ボタンのテスト</translation>
    </message>
    <message>
        <source>Shows what the game sees as you press.</source>
        <translation>押したボタンがゲームにどう認識されるかを表示します。</translation>
    </message>
    <message>
        <source>open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Set up a pad</source>
        <translation>パッドの設定</translation>
    </message>
    <message>
        <source>Asks for the eight buttons in turn. The pad is remembered, plugged in or not.</source>
        <translation>8つのボタンを順に割り当てます。設定はパッドを外しても記憶されます。</translation>
    </message>
    <message>
        <source>no pad is plugged in</source>
        <translation>パッド未接続</translation>
    </message>
    <message>
        <source>Keep short taps</source>
        <translation>短いタップも拾う</translation>
    </message>
    <message>
        <source>A tap that begins and ends between two frames still counts. That is kinder than a console, so the qualifier never does it.</source>
        <translation>フレームとフレームの間に押して離したタップも入力として扱います。実機より有利になるため、予選では常に無効です。</translation>
    </message>
    <message>
        <source>Goofy foot</source>
        <translation>逆さ持ち</translation>
    </message>
    <message>
        <source>For a pad held upside down: swaps opposite directions, A with B, and Start with Select.</source>
        <translation>パッドを上下逆に持つ人向けです。上下、左右、AとB、StartとSelectを入れ替えます。</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1キー</translation>
    </message>
    <message>
        <source>%1  ·  pad: %2</source>
        <translation>%1  ·  パッド: %2</translation>
    </message>
    <message>
        <source>Press Enter, then the key or the pad&apos;s button that you want.</source>
        <translation>Enterを押してから、割り当てるキーかパッドのボタンを押してください。</translation>
    </message>
    <message>
        <source>Default keys</source>
        <translation>キーの初期設定</translation>
    </message>
    <message>
        <source>Arrows; X and Z turn; Enter is Start and C is Select; R retries; Esc goes back.</source>
        <translation>方向キーで移動、XとZで回転、EnterがStart、CがSelect、Rでリトライ、Escで戻ります。</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>Score display</source>
        <translation>スコア表示</translation>
    </message>
    <message>
        <source>How 1,234,567 is drawn. The history always has the true score.</source>
        <translation>1,234,567の表示方法です。履歴には常に実際のスコアが残ります。</translation>
    </message>
    <message>
        <source>7 digits: 1234567</source>
        <translation>7桁: 1234567</translation>
    </message>
    <message>
        <source>capped: 999999</source>
        <translation>上限あり: 999999</translation>
    </message>
    <message>
        <source>classic: C34567</source>
        <translation>クラシック: C34567</translation>
    </message>
    <message>
        <source>letters to Z: C34567</source>
        <translation>英字Zまで: C34567</translation>
    </message>
    <message>
        <source>millions: C34567, 1.2M</source>
        <translation>100万単位: C34567, 1.2M</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>終了まで非表示</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>The style of the blocks.</source>
        <translation>ブロックの見た目です。</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>bevelled</source>
        <translation>立体</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>フラット</translation>
    </message>
    <message>
        <source>Colour-blind palette</source>
        <translation>色覚サポート配色</translation>
    </message>
    <message>
        <source>White, orange and blue on every level, in place of the level&apos;s own colours.</source>
        <translation>レベルごとの色の代わりに、常に白、オレンジ、青を使います。</translation>
    </message>
    <message>
        <source>Tetris flash</source>
        <translation>テトリス時の点滅</translation>
    </message>
    <message>
        <source>With this off, nothing flashes.</source>
        <translation>オフにすると、点滅は一切なくなります。</translation>
    </message>
    <message>
        <source>Cartridge&apos;s level numbers</source>
        <translation>実機のレベル表示</translation>
    </message>
    <message>
        <source>From level 30 the cartridge draws the wrong number: 00, 0A, 14 and so on.</source>
        <translation>実機ではレベル30以降、00、0A、14のように誤った数字が表示されます。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Of the sound effects.</source>
        <translation>効果音の音量です。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>shown</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>from your games: %1</source>
        <translation>プレイから推定: %1</translation>
    </message>
    <message>
        <source>Your hands</source>
        <translation>操作速度</translation>
    </message>
    <message>
        <source>The coach suggests only what these hands can reach.</source>
        <translation>コーチは、この操作速度で届く置き方だけを提案します。</translation>
    </message>
    <message>
        <source>Your reaction</source>
        <translation>反応時間</translation>
    </message>
    <message>
        <source>How long after a piece appears you can act on the next one. The coach never blames you for what you could not yet know.</source>
        <translation>ミノの出現から、NEXTに対応できるようになるまでの時間です。まだ知りえなかったことで、コーチが評価を下げることはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%nフレーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>プレイヤー%1: %2</translation>
    </message>
    <message>
        <source>For matches in which both play on keys. Press Enter, then the key that you want.</source>
        <translation>2人ともキーボードで対戦するときのキーです。Enterを押してから、割り当てるキーを押してください。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>German, Spanish and Japanese are model-translated.</source>
        <translation>ドイツ語、スペイン語、日本語はAIモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>From level 19</source>
        <translation>レベル19以降</translation>
    </message>
    <message>
        <source>the same hands</source>
        <translation>同じ操作</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Plain shows what the cartridge shows. Focus shows the few figures that the drill is about. Full shows them all. A figure that you hide below is hidden in each.</source>
        <translation>シンプルは実機と同じ表示、フォーカスはドリルに関わる数値だけ、フルはすべてを表示します。下で非表示にした数値はどれでも表示されません。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>シンプル</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>フル</translation>
    </message>
    <message>
        <source>Tapping to the left</source>
        <translation>左への連打</translation>
    </message>
    <message>
        <source>as fast as to the right</source>
        <translation>右と同じ</translation>
    </message>
    <message>
        <source>%1 Hz slower</source>
        <translation>%1 Hz遅い</translation>
    </message>
    <message>
        <source>%1 Hz faster</source>
        <translation>%1 Hz速い</translation>
    </message>
    <message>
        <source>Your misses</source>
        <translation>失敗率</translation>
    </message>
    <message>
        <source>How often you miss a press that must come on one exact frame, measured from your games. The coach weighs each hard placement by it.</source>
        <translation>1フレームちょうどの入力を外す割合で、あなたのゲームから測定します。コーチは難しい手の評価にこれを使います。</translation>
    </message>
    <message>
        <source>%1 on the left, %2 on the right</source>
        <translation>左%1、右%2</translation>
    </message>
    <message>
        <source>%1 does this at any time.</source>
        <translation>%1 でいつでも切り替えられます。</translation>
    </message>
    <message>
        <source>Follow the display</source>
        <translation>ディスプレイに同期</translation>
    </message>
    <message>
        <source>If your display refreshes within 0.5% of the game&apos;s rate, or of a multiple of it, the game keeps in step with it, and no frame is dropped. The qualifier always keeps the console&apos;s rate.</source>
        <translation>リフレッシュレートがゲームのレートまたはその倍数の 0.5% 以内なら、ゲームがそれに合わせて進み、コマ落ちがなくなります。予選は常に実機のレートです。</translation>
    </message>
    <message>
        <source>Test the timing</source>
        <translation>タイミングをテスト</translation>
    </message>
    <message>
        <source>Measures your display&apos;s refresh, dropped frames and how often the pad is read.</source>
        <translation>リフレッシュレート、コマ落ち、パッドの読み取り間隔を測定します。</translation>
    </message>
    <message>
        <source>assumed for now: %1</source>
        <translation>仮の値: %1</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Your region</source>
        <translation>あなたの地域</translation>
    </message>
    <message>
        <source>For a player who changes to tapping or rolling when the game gets faster.</source>
        <translation>速くなったら連打やローリングに切り替える人向けです。</translation>
    </message>
    <message>
        <source>For a player who taps faster to one side. The speeds above are then those to the right.</source>
        <translation>左右で連打の速さが違う人向けです。上の速さは右方向のものになります。</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>With this on, the debrief, the endings and the lessons&apos; examples stand still.</source>
        <translation>オンにすると、振り返り、エンディング、レッスンの手本が動きません。</translation>
    </message>
    <message>
        <source>The console that you play. Today, your imports and most drills go by it.</source>
        <translation>プレイしている本体です。「今日」、インポート、ほとんどのドリルはこれに従います。</translation>
    </message>
</context>
<context>
    <name>rightwell::SettingsStore</name>
    <message>
        <source>Your settings and editor slots cannot be saved in %1. The disk may be full, or the file or its folder read-only. Rightwell keeps trying.</source>
        <translation>設定とエディターのスロットを %1 に保存できません。ディスクがいっぱいか、ファイルやフォルダーが読み取り専用の可能性があります。保存は再試行されます。</translation>
    </message>
</context>
<context>
    <name>rightwell::SlotButton</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
</context>
<context>
    <name>rightwell::SourceChooser</name>
    <message>
        <source>A capture card, or OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>キャプチャーボードかOBSの仮想カメラです。調整は不要です。</translation>
    </message>
    <message>
        <source>No capture card was found</source>
        <translation>キャプチャー機器なし</translation>
    </message>
    <message>
        <source>Follows what you capture at NestrisChamps, as your stream&apos;s layout does.</source>
        <translation>配信レイアウトと同じように、NestrisChampsでのキャプチャーを追います。</translation>
    </message>
    <message>
        <source>An emulator</source>
        <translation>エミュレーター</translation>
    </message>
    <message>
        <source>Takes games from NestrisChamps&apos; emulator connector on this computer. It needs no account.</source>
        <translation>このコンピューター上のNestrisChampsのエミュレーターコネクターからゲームを受け取ります。アカウントは不要です。</translation>
    </message>
    <message>
        <source>the emulator</source>
        <translation>エミュレーター</translation>
    </message>
    <message>
        <source>A video</source>
        <translation>動画</translation>
    </message>
    <message>
        <source>Plays a video as if it were live. To add its games quickly, drop it on the window.</source>
        <translation>動画をライブのように再生します。すぐにゲームを追加するには、ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Watch a video</source>
        <translation>動画を見る</translation>
    </message>
    <message>
        <source>Videos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)</source>
        <translation>動画 (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Qualifier&apos;s clock</source>
        <translation>予選タイマー</translation>
    </message>
    <message>
        <source>It starts with your next game. The length and the rules are those of Practice&apos;s Qualifier.</source>
        <translation>次のゲームで始まります。時間とルールは練習の予選と同じです。</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Page for a stream</source>
        <translation>配信用ページ</translation>
    </message>
    <message>
        <source>A transparent page for OBS&apos;s browser source, with your session, pace, drought and last verdict. Only this computer can open it.</source>
        <translation>OBSのブラウザソース用の透明なページで、セッション、ペース、ドラウト、直前の判定を表示します。このコンピューターからのみ開けます。</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <translation>ポート%1は他のプログラムが使用中です。</translation>
    </message>
    <message>
        <source>The address has been copied. Paste it into a browser source in OBS.</source>
        <translation>アドレスをコピーしました。OBSのブラウザソースに貼り付けてください。</translation>
    </message>
    <message>
        <source>Your NestrisChamps address</source>
        <translation>NestrisChampsのアドレス</translation>
    </message>
    <message>
        <source>It is kept on this computer only, and is in no backup.</source>
        <translation>このコンピューターにのみ保存され、バックアップには含まれません。</translation>
    </message>
    <message>
        <source>forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Past games at NestrisChamps</source>
        <translation>NestrisChampsの過去ゲーム</translation>
    </message>
    <message>
        <source>Downloads the games in your list there that are not in your history yet.</source>
        <translation>一覧のうち、まだ履歴にないゲームをダウンロードします。</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Paste the address of your browser source.
It ends in /view/, a layout and your secret.</source>
        <translation>ブラウザソースのアドレスを貼り付けてください。
末尾は /view/、レイアウト、シークレットです。</translation>
    </message>
    <message>
        <source>That is not the address of a view. Copy it from the browser source in OBS, or from the list of layouts at NestrisChamps.</source>
        <translation>ビューのアドレスではありません。OBSのブラウザソースか、NestrisChampsのレイアウト一覧からコピーしてください。</translation>
    </message>
    <message>
        <source>The address could not be kept, so you will be asked for it again.</source>
        <translation>アドレスを保存できなかったため、次回もう一度入力が必要です。</translation>
    </message>
    <message>
        <source>Fetching your games…</source>
        <translation>ゲームを取得中…</translation>
    </message>
    <message>
        <source>Where the picture comes from</source>
        <translation>映像の入力元</translation>
    </message>
    <message>
        <source>If OBS is using your capture card, start its virtual camera and choose that.</source>
        <translation>OBSがキャプチャーボードを使用中なら、仮想カメラを開始してそれを選んでください。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Plug one in, or start OBS&apos;s virtual camera. There is nothing to calibrate.</source>
        <translation>接続するか、OBSの仮想カメラを開始してください。調整は不要です。</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>もう一度探す</translation>
    </message>
</context>
<context>
    <name>rightwell::SpeedTesterPage</name>
    <message>
        <source>%1 HZ</source>
        <translation>%1 HZ</translation>
    </message>
    <message>
        <source>Tap and roll speed</source>
        <translation>連打・ローリング速度</translation>
    </message>
    <message>
        <source>since the tap before</source>
        <translation>直前の1打から</translation>
    </message>
    <message>
        <source>since the first</source>
        <translation>1打目から</translation>
    </message>
    <message>
        <source>This burst</source>
        <translation>今回の連打</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>打数</translation>
    </message>
    <message>
        <source>Hz</source>
        <translation>Hz</translation>
    </message>
    <message>
        <source>Each tap of a burst will appear here.</source>
        <translation>ここに連打の1打ごとの速さが表示されます。</translation>
    </message>
    <message>
        <source>%1 taps at %2</source>
        <translation>%1打で%2 Hz</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>自己ベスト: %1</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>これまでの結果</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>連打</translation>
    </message>
    <message>
        <source>median of %1</source>
        <translation>直近%1回の中央値</translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the right</source>
        <translation>
            <numerusform>今回の連打: 右に%n打</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This burst: %n tap(s) to the left</source>
        <translation>
            <numerusform>今回の連打: 左に%n打</numerusform>
        </translation>
    </message>
    <message>
        <source>Bursts, in order</source>
        <translation>連打（順番）</translation>
    </message>
    <message>
        <source>Tap or roll Left or Right. Bursts of three taps or more are kept.</source>
        <translation>左か右を連打またはローリングしてください。3打以上の連打が記録されます。</translation>
    </message>
</context>
<context>
    <name>rightwell::StepList</name>
    <message>
        <source>✓ done</source>
        <translation>✓ 完了</translation>
    </message>
</context>
<context>
    <name>rightwell::StreamFeed</name>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Lnゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>直前のゲーム</translation>
    </message>
</context>
<context>
    <name>rightwell::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Danger</source>
        <translation>危険度</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>地形の高さ</translation>
    </message>
</context>
<context>
    <name>rightwell::TimingPage</name>
    <message>
        <source>Timing test</source>
        <translation>タイミングテスト</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>テキストとしてコピー</translation>
    </message>
    <message>
        <source>If the bar jerks or splits, copy these figures into your report.</source>
        <translation>バーがカクついたり途切れたりする場合は、この数値を報告に貼り付けてください。</translation>
    </message>
</context>
<context>
    <name>rightwell::TodayView</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Edit, save or share…</source>
        <translation>編集・保存・共有…</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Made for you in three lengths, or one that you saved.</source>
        <translation>3種類の長さの自動メニューか、保存したメニューです。</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
    <message>
        <source>the one that you left</source>
        <translation>中断したメニュー</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Your chance, as it was after each game</source>
        <translation>各ゲーム後の確率</translation>
    </message>
    <message>
        <source>The habits that cost you most</source>
        <translation>最も損をしている癖</translation>
    </message>
    <message>
        <source>You usually get well past level %1, so it is time to start there.</source>
        <translation>ふだんレベル%1を十分に超えているので、そこから始める頃合いです。</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Begin with the lessons</source>
        <translation>レッスンから始めましょう</translation>
    </message>
    <message>
        <source>Once you have played some games, this page says how near your goal is.</source>
        <translation>何ゲームか遊ぶと、目標までの近さがここに表示されます。</translation>
    </message>
    <message>
        <source>Your next lessons</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Lessons on common habits. Yours appear after %1 NES games</source>
        <translation>よくある癖のレッスン。NESを%1ゲーム遊ぶとあなたの癖が出ます</translation>
    </message>
</context>
<context>
    <name>rightwell::TransferDialogs</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>That is the history itself. Choose another name.</source>
        <translation>それは履歴ファイルそのものです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>履歴をエクスポート</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was written.</source>
        <translation>書き出しを中止しました。ファイルは作成していません。</translation>
    </message>
    <message>
        <source>The history was exported to %1.</source>
        <translation>履歴を %1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>履歴を書き出しています…</translation>
    </message>
    <message>
        <source>Back up the history</source>
        <translation>履歴をバックアップ</translation>
    </message>
    <message>
        <source>The history and the settings were backed up to %1.</source>
        <translation>履歴と設定を %1 にバックアップしました。</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップしています…</translation>
    </message>
    <message>
        <source>Restore: add a backup&apos;s games to the history</source>
        <translation>復元: バックアップのゲームを履歴に追加</translation>
    </message>
    <message>
        <source>Histories (*.db *.backup);;All files (*)</source>
        <translation>履歴 (*.db *.backup);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元しています…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Use the backup&apos;s settings too?</source>
        <translation>バックアップの設定も使いますか？</translation>
    </message>
    <message>
        <source>Its keys, pad bindings, drill options and editor slots would replace yours.</source>
        <translation>キー、パッドの割り当て、ドリルの設定、エディターのスロットが置き換わります。</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>今の設定のまま(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Use the backup&apos;s</source>
        <translation>バックアップの設定を使う(&amp;U)</translation>
    </message>
    <message>
        <source>Rescue the history</source>
        <translation>履歴の救出</translation>
    </message>
    <message>
        <source>Make a new history of all that can be read?</source>
        <translation>読める内容から新しい履歴を作りますか？</translation>
    </message>
    <message>
        <source>The damaged file is kept beside it, and the games that cannot be read are named.</source>
        <translation>破損したファイルは同じ場所に残し、読み込めないゲームはお知らせします。</translation>
    </message>
    <message>
        <source>&amp;Rescue</source>
        <translation>救出する(&amp;R)</translation>
    </message>
    <message>
        <source>Rescuing games…</source>
        <translation>ゲームを救出しています…</translation>
    </message>
    <message>
        <source>What could not be read is listed in %1.</source>
        <translation>読み込めなかった内容は %1 に記載しています。</translation>
    </message>
</context>
<context>
    <name>rightwell::Trial</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>That would top out</source>
        <translation>そこに置くと窒息します</translation>
    </message>
    <message>
        <source>You solved %1 of %2.</source>
        <translation>%2問中%1問正解でした。</translation>
    </message>
    <message>
        <source>These hands cannot get there in time</source>
        <translation>この操作速度では間に合いません</translation>
    </message>
    <message>
        <source>Solve: %1 of %2</source>
        <translation>問題 %1 / %2</translation>
    </message>
    <message>
        <source>Where does the %1 go?</source>
        <translation>%1はどこに置く？</translation>
    </message>
    <message>
        <source>Move it with Left and Right, or with the mouse. The answer shows after your try.</source>
        <translation>左右かマウスで動かします。答えは置いた後に表示されます。</translation>
    </message>
    <message>
        <source>Your last move</source>
        <translation>直前の手</translation>
    </message>
    <message>
        <source>Put the %1 anywhere</source>
        <translation>%1を好きな場所に置いてください</translation>
    </message>
    <message>
        <source>Left and Right move it, and Up and Down go through the best places. The coach grades it, and you go on with the next piece.</source>
        <translation>左右で動かし、上下で良い置き場所を切り替えます。コーチが採点し、次のピースへ進みます。</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
    </message>
    <message>
        <source>Hands: %1</source>
        <translation>操作：%1</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>実戦の手</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の手</translation>
    </message>
</context>
<context>
    <name>rightwell::VideoSource</name>
    <message>
        <source>The video has ended.</source>
        <translation>動画が終わりました。</translation>
    </message>
    <message>
        <source>No picture is coming. Check the cable and the console.</source>
        <translation>映像が届いていません。ケーブルと本体を確認してください。</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchView</name>
    <message>
        <source>PAUSED</source>
        <translation>PAUSE</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>piece %1  ·  frame %2  ·  %3</source>
        <translation>%1手目  ·  フレーム%2  ·  %3</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
</context>
<context>
    <name>rightwell::WatchedFolder</name>
    <message numerus="yes">
        <source>%n game(s) imported from the watched folder.</source>
        <translation>
            <numerusform>監視フォルダーから%nゲームを取り込みました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessButton</name>
    <message>
        <source>▼ falling</source>
        <translation>▼ 減少</translation>
    </message>
    <message>
        <source>▲ rising</source>
        <translation>▲ 増加</translation>
    </message>
    <message>
        <source>a game</source>
        <translation>毎ゲーム</translation>
    </message>
</context>
<context>
    <name>rightwell::WeaknessView</name>
    <message>
        <source>Practise it</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>The costliest examples. Enter opens one in Review.</source>
        <translation>損失の大きい実例です。Enter でレビューを開きます。</translation>
    </message>
    <message>
        <source>The drill for it: %1</source>
        <translation>対応するドリル：%1</translation>
    </message>
    <message>
        <source>Is it getting better?</source>
        <translation>改善しているか</translation>
    </message>
    <message>
        <source>Points a game</source>
        <translation>1ゲームの損失</translation>
    </message>
    <message>
        <source>over %1 games</source>
        <translation>%1ゲーム平均</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>レッスンを受ける</translation>
    </message>
</context>
</TS>
