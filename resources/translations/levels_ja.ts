<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Levels</name>
    <message><source>What lands on top</source><translation>上に来る色</translation></message>
    <message><source>Washing day</source><translation>洗濯日和</translation></message>
    <message><source>Rows and columns</source><translation>行と列</translation></message>
    <message><source>The picnic</source><translation>ピクニック</translation></message>
    <message><source>Carried twice</source><translation>二度運ぶ</translation></message>
    <message><source>The bedroom</source><translation>寝室</translation></message>
    <message><source>Lookalikes</source><translation>そっくりさん</translation></message>
    <message><source>The raft</source><translation>いかだ</translation></message>
    <message><source>Large sheets</source><translation>大きな紙</translation></message>
    <message><source>The great hall</source><translation>大広間</translation></message>
    <message><source>First folds</source><translation>はじめの一折り</translation></message>
    <message><source>The village</source><translation>山あいの村</translation></message>
    <message><source>Book</source><translation>本</translation></message>
    <message><source>Sail</source><translation>帆</translation></message>
    <message><source>Pig</source><translation>ブタ</translation></message>
    <message><source>Cow</source><translation>ウシ</translation></message>
    <message><source>House</source><translation>家</translation></message>
    <message><source>Mountain</source><translation>山</translation></message>
    <message><source>Clock tower</source><translation>時計台</translation></message>
    <message><source>Leaf</source><translation>葉</translation></message>
    <message><source>Barn</source><translation>納屋</translation></message>
    <message><source>Sheep</source><translation>ヒツジ</translation></message>
    <message><source>Hedgehog</source><translation>ハリネズミ</translation></message>
    <message><source>Bridge</source><translation>橋</translation></message>
    <message><source>Corners</source><translation>角</translation></message>
    <message><source>The desert market</source><translation>砂漠の市場</translation></message>
    <message><source>Tent</source><translation>テント</translation></message>
    <message><source>Tower</source><translation>塔</translation></message>
    <message><source>Loaf</source><translation>パン</translation></message>
    <message><source>Arch</source><translation>アーチ</translation></message>
    <message><source>Lantern</source><translation>提灯</translation></message>
    <message><source>Volcano</source><translation>火山</translation></message>
    <message><source>Banner</source><translation>のぼり旗</translation></message>
    <message><source>Diamond</source><translation>ダイヤ</translation></message>
    <message><source>Cactus</source><translation>サボテン</translation></message>
    <message><source>Scarab</source><translation>スカラベ</translation></message>
    <message><source>Bowl</source><translation>お椀</translation></message>
    <message><source>Pyramid</source><translation>ピラミッド</translation></message>
    <message><source>Turning a ribbon</source><translation>リボンを曲げる</translation></message>
    <message><source>The toy workshop</source><translation>おもちゃ工房</translation></message>
    <message><source>Hockey stick</source><translation>ホッケーのスティック</translation></message>
    <message><source>Magnet</source><translation>磁石</translation></message>
    <message><source>Candy cane</source><translation>キャンディケーン</translation></message>
    <message><source>Crank</source><translation>クランク</translation></message>
    <message><source>Mallet</source><translation>ハンマー</translation></message>
    <message><source>Rubber stamp</source><translation>スタンプ</translation></message>
    <message><source>Rainbow</source><translation>虹</translation></message>
    <message><source>Tape measure</source><translation>巻き尺</translation></message>
    <message><source>Toy snake</source><translation>おもちゃのヘビ</translation></message>
    <message><source>Spanner</source><translation>スパナ</translation></message>
    <message><source>Sword</source><translation>剣</translation></message>
    <message><source>Dinosaur</source><translation>恐竜</translation></message>
    <message><source>Overhangs</source><translation>はみ出し</translation></message>
    <message><source>The park</source><translation>公園</translation></message>
    <message><source>Slide</source><translation>すべり台</translation></message>
    <message><source>Shoe</source><translation>靴</translation></message>
    <message><source>Toy yacht</source><translation>おもちゃのヨット</translation></message>
    <message><source>Frog</source><translation>カエル</translation></message>
    <message><source>Glider</source><translation>グライダー</translation></message>
    <message><source>Snail</source><translation>カタツムリ</translation></message>
    <message><source>Kiosk</source><translation>売店</translation></message>
    <message><source>Paper boat</source><translation>紙の舟</translation></message>
    <message><source>Car</source><translation>車</translation></message>
    <message><source>Boomerang</source><translation>ブーメラン</translation></message>
    <message><source>Open book</source><translation>開いた本</translation></message>
    <message><source>Black swan</source><translation>コクチョウ</translation></message>
    <message><source>Order matters</source><translation>順番が大事</translation></message>
    <message><source>The shore</source><translation>海辺</translation></message>
    <message><source>Penguin</source><translation>ペンギン</translation></message>
    <message><source>Seal</source><translation>アザラシ</translation></message>
    <message><source>Wave</source><translation>波</translation></message>
    <message><source>Beach hut</source><translation>浜辺の小屋</translation></message>
    <message><source>Periscope</source><translation>潜望鏡</translation></message>
    <message><source>Whale</source><translation>クジラ</translation></message>
    <message><source>Goose</source><translation>ガチョウ</translation></message>
    <message><source>Puffin</source><translation>ツノメドリ</translation></message>
    <message><source>Sandcastle</source><translation>砂の城</translation></message>
    <message><source>Turtle</source><translation>カメ</translation></message>
    <message><source>Lifeboat</source><translation>救命ボート</translation></message>
    <message><source>Gull</source><translation>カモメ</translation></message>
    <message><source>The large side</source><translation>大きい側</translation></message>
    <message><source>The airfield</source><translation>飛行場</translation></message>
    <message><source>Speedboat</source><translation>モーターボート</translation></message>
    <message><source>Airstairs</source><translation>タラップ</translation></message>
    <message><source>Jet</source><translation>ジェット機</translation></message>
    <message><source>Tractor</source><translation>トラクター</translation></message>
    <message><source>Moth</source><translation>蛾</translation></message>
    <message><source>Control tower</source><translation>管制塔</translation></message>
    <message><source>Perch</source><translation>パーチ</translation></message>
    <message><source>Sea eagle</source><translation>ウミワシ</translation></message>
    <message><source>Paper plane</source><translation>紙飛行機</translation></message>
    <message><source>Rocket</source><translation>ロケット</translation></message>
    <message><source>Longship</source><translation>バイキング船</translation></message>
    <message><source>Duck</source><translation>アヒル</translation></message>
    <message><source>Two arms</source><translation>二本の腕</translation></message>
    <message><source>The kitchen</source><translation>台所</translation></message>
    <message><source>Sink</source><translation>流し台</translation></message>
    <message><source>Stocking</source><translation>靴下</translation></message>
    <message><source>Mixer</source><translation>ミキサー</translation></message>
    <message><source>Macaroni</source><translation>マカロニ</translation></message>
    <message><source>Cheese</source><translation>チーズ</translation></message>
    <message><source>Pudding</source><translation>プリン</translation></message>
    <message><source>Spatula</source><translation>フライ返し</translation></message>
    <message><source>Sauce boat</source><translation>ソースポット</translation></message>
    <message><source>Candle</source><translation>ろうそく</translation></message>
    <message><source>Croissant</source><translation>クロワッサン</translation></message>
    <message><source>Kitten</source><translation>子ネコ</translation></message>
    <message><source>Mirror images</source><translation>鏡うつし</translation></message>
    <message><source>The evening garden</source><translation>夕暮れの庭</translation></message>
    <message><source>Butterfly</source><translation>ちょう</translation></message>
    <message><source>Bluebird</source><translation>青い鳥</translation></message>
    <message><source>Bee</source><translation>ミツバチ</translation></message>
    <message><source>Duckling</source><translation>アヒルの子</translation></message>
    <message><source>Carrot</source><translation>ニンジン</translation></message>
    <message><source>Caterpillar</source><translation>イモムシ</translation></message>
    <message><source>Moon</source><translation>月</translation></message>
    <message><source>Water lily</source><translation>スイレン</translation></message>
    <message><source>Goldfish</source><translation>金魚</translation></message>
    <message><source>Seedling</source><translation>ふたば</translation></message>
    <message><source>Star</source><translation>星</translation></message>
    <message><source>Tulip</source><translation>チューリップ</translation></message>
    <message><source>Four arms</source><translation>四本の腕</translation></message>
    <message><source>The moon</source><translation>月面</translation></message>
    <message><source>Alien</source><translation>宇宙人</translation></message>
    <message><source>Satellite</source><translation>人工衛星</translation></message>
    <message><source>Pole star</source><translation>北極星</translation></message>
    <message><source>Shuttle</source><translation>シャトル</translation></message>
    <message><source>Lander</source><translation>着陸船</translation></message>
    <message><source>Robot</source><translation>ロボット</translation></message>
    <message><source>Moon base</source><translation>月面基地</translation></message>
    <message><source>Space station</source><translation>宇宙ステーション</translation></message>
    <message><source>Moon rocket</source><translation>月ロケット</translation></message>
    <message><source>Starship</source><translation>宇宙船</translation></message>
    <message><source>Parachute</source><translation>パラシュート</translation></message>
    <message><source>Notches</source><translation>切り込み</translation></message>
    <message><source>The island</source><translation>南の島</translation></message>
    <message><source>Tugboat</source><translation>タグボート</translation></message>
    <message><source>Pelican</source><translation>ペリカン</translation></message>
    <message><source>Hammock</source><translation>ハンモック</translation></message>
    <message><source>Sea turtle</source><translation>ウミガメ</translation></message>
    <message><source>Shrimp</source><translation>エビ</translation></message>
    <message><source>Cat</source><translation>ネコ</translation></message>
    <message><source>Kingfisher</source><translation>カワセミ</translation></message>
    <message><source>Sailing boat</source><translation>帆かけ舟</translation></message>
    <message><source>Seahorse</source><translation>タツノオトシゴ</translation></message>
    <message><source>Sea lion</source><translation>アシカ</translation></message>
    <message><source>Orca</source><translation>シャチ</translation></message>
    <message><source>Dolphin</source><translation>イルカ</translation></message>
    <message><source>Beaks and tails</source><translation>くちばしと尾</translation></message>
    <message><source>The pink lagoon</source><translation>ももいろの入り江</translation></message>
    <message><source>Toucan</source><translation>オオハシ</translation></message>
    <message><source>Gondola</source><translation>ゴンドラ</translation></message>
    <message><source>Swallow</source><translation>ツバメ</translation></message>
    <message><source>Peacock</source><translation>クジャク</translation></message>
    <message><source>Cockatoo</source><translation>オウム</translation></message>
    <message><source>Dachshund</source><translation>ダックスフント</translation></message>
    <message><source>Yacht</source><translation>ヨット</translation></message>
    <message><source>Flamingo</source><translation>フラミンゴ</translation></message>
    <message><source>Shark</source><translation>サメ</translation></message>
    <message><source>Jellyfish</source><translation>クラゲ</translation></message>
    <message><source>Angelfish</source><translation>エンゼルフィッシュ</translation></message>
    <message><source>Crane</source><translation>鶴</translation></message>
    <message><source>Round a hole</source><translation>穴のまわり</translation></message>
    <message><source>The attic</source><translation>屋根裏部屋</translation></message>
    <message><source>Cassette</source><translation>カセットテープ</translation></message>
    <message><source>Doll’s house</source><translation>ドールハウス</translation></message>
    <message><source>Helmet</source><translation>かぶと</translation></message>
    <message><source>Goggles</source><translation>ゴーグル</translation></message>
    <message><source>Birdhouse</source><translation>巣箱</translation></message>
    <message><source>Set square</source><translation>三角定規</translation></message>
    <message><source>Mask</source><translation>仮面</translation></message>
    <message><source>Handbag</source><translation>ハンドバッグ</translation></message>
    <message><source>Birdcage</source><translation>鳥かご</translation></message>
    <message><source>Coat hanger</source><translation>ハンガー</translation></message>
    <message><source>Toy car</source><translation>ミニカー</translation></message>
    <message><source>Tiger mask</source><translation>トラのお面</translation></message>
    <message><source>Thinking backwards</source><translation>逆から考える</translation></message>
    <message><source>The autumn wood</source><translation>秋の森</translation></message>
    <message><source>Cottage</source><translation>小屋</translation></message>
    <message><source>Kite</source><translation>たこ</translation></message>
    <message><source>Campfire</source><translation>たき火</translation></message>
    <message><source>Bull</source><translation>雄牛</translation></message>
    <message><source>Owl</source><translation>フクロウ</translation></message>
    <message><source>Porcupine</source><translation>ヤマアラシ</translation></message>
    <message><source>Hare</source><translation>ノウサギ</translation></message>
    <message><source>Pumpkin</source><translation>かぼちゃ</translation></message>
    <message><source>Scarecrow</source><translation>かかし</translation></message>
    <message><source>Fox</source><translation>キツネ</translation></message>
    <message><source>Fir tree</source><translation>モミの木</translation></message>
    <message><source>Bat</source><translation>コウモリ</translation></message>
    <message><source>Six folds</source><translation>六回折り</translation></message>
    <message><source>The castle fair</source><translation>お城のお祭り</translation></message>
    <message><source>Balloon</source><translation>気球</translation></message>
    <message><source>Dragon</source><translation>ドラゴン</translation></message>
    <message><source>Ice cream</source><translation>アイスクリーム</translation></message>
    <message><source>Heart</source><translation>ハート</translation></message>
    <message><source>Knight</source><translation>騎士</translation></message>
    <message><source>Shield</source><translation>盾</translation></message>
    <message><source>Potion</source><translation>まほうの薬</translation></message>
    <message><source>Falcon</source><translation>ハヤブサ</translation></message>
    <message><source>Carousel</source><translation>メリーゴーラウンド</translation></message>
    <message><source>Elephant</source><translation>ゾウ</translation></message>
    <message><source>Jester</source><translation>道化師</translation></message>
    <message><source>Crown</source><translation>王冠</translation></message>
    <message><source>Front and back</source><translation>表と裏</translation></message>
    <message><source>The regatta</source><translation>運河のレガッタ</translation></message>
    <message><source>Flag</source><translation>旗</translation></message>
    <message><source>Ice-cream van</source><translation>アイスクリームカー</translation></message>
    <message><source>Map</source><translation>地図</translation></message>
    <message><source>Hut</source><translation>小屋</translation></message>
    <message><source>Signboard</source><translation>立て札</translation></message>
    <message><source>Notebook</source><translation>ノート</translation></message>
    <message><source>Barge</source><translation>はしけ</translation></message>
    <message><source>Dinghy</source><translation>ディンギー</translation></message>
    <message><source>Pennant</source><translation>ペナント</translation></message>
    <message><source>Roofs and sails</source><translation>屋根と帆</translation></message>
    <message><source>The window desk</source><translation>窓辺の机</translation></message>
    <message><source>Circus tent</source><translation>サーカステント</translation></message>
    <message><source>Inkwell</source><translation>インクつぼ</translation></message>
    <message><source>Photograph</source><translation>写真</translation></message>
    <message><source>Farmhouse</source><translation>農家</translation></message>
    <message><source>Envelope</source><translation>封筒</translation></message>
    <message><source>Camera</source><translation>カメラ</translation></message>
    <message><source>Tepee</source><translation>ティピー</translation></message>
    <message><source>Pencil</source><translation>えんぴつ</translation></message>
    <message><source>Gate</source><translation>門</translation></message>
    <message><source>Badger</source><translation>アナグマ</translation></message>
    <message><source>Side views</source><translation>横から見ると</translation></message>
    <message><source>The mountain lake</source><translation>山の湖</translation></message>
    <message><source>Sloop</source><translation>帆かけ舟</translation></message>
    <message><source>Windsurfer</source><translation>ウインドサーフィン</translation></message>
    <message><source>Chalet</source><translation>山小屋</translation></message>
    <message><source>Beagle</source><translation>ビーグル</translation></message>
    <message><source>Teapot</source><translation>急須</translation></message>
    <message><source>Marmot</source><translation>マーモット</translation></message>
    <message><source>Hen</source><translation>めんどり</translation></message>
    <message><source>Dove</source><translation>白いハト</translation></message>
    <message><source>Both sides</source><translation>両側から</translation></message>
    <message><source>The canyon ranch</source><translation>峡谷の牧場</translation></message>
    <message><source>Oak</source><translation>カシの木</translation></message>
    <message><source>Silo</source><translation>サイロ</translation></message>
    <message><source>Well</source><translation>井戸</translation></message>
    <message><source>Fort</source><translation>とりで</translation></message>
    <message><source>Sombrero</source><translation>ソンブレロ</translation></message>
    <message><source>Lamb</source><translation>子ヒツジ</translation></message>
    <message><source>Cabin</source><translation>丸太小屋</translation></message>
    <message><source>Eagle</source><translation>ワシ</translation></message>
    <message><source>Spinning top</source><translation>こま</translation></message>
    <message><source>Emblems</source><translation>紋章</translation></message>
    <message><source>The starry village</source><translation>星空の村</translation></message>
    <message><source>Parcel</source><translation>小包</translation></message>
    <message><source>Toadstool</source><translation>ベニテングタケ</translation></message>
    <message><source>Puppy</source><translation>子犬</translation></message>
    <message><source>Garage</source><translation>ガレージ</translation></message>
    <message><source>Church</source><translation>教会</translation></message>
    <message><source>Sailing ship</source><translation>帆船</translation></message>
    <message><source>Gnome</source><translation>こびと</translation></message>
    <message><source>Flying saucer</source><translation>空飛ぶ円盤</translation></message>
    <message><source>Comet</source><translation>ほうき星</translation></message>
    <message><source>Jersey</source><translation>ユニフォーム</translation></message>
    <message><source>The gallery</source><translation>ギャラリー</translation></message>
    <message><source>The northern lights</source><translation>オーロラの港</translation></message>
    <message><source>Anchor</source><translation>いかり</translation></message>
    <message><source>Stingray</source><translation>エイ</translation></message>
    <message><source>Steamer</source><translation>汽船</translation></message>
    <message><source>Moose</source><translation>ヘラジカ</translation></message>
    <message><source>Captain</source><translation>船長</translation></message>
    <message><source>Kennel</source><translation>犬小屋</translation></message>
    <message><source>Walrus</source><translation>セイウチ</translation></message>
    <message><source>Crab</source><translation>カニ</translation></message>
    <message><source>One straight cut</source><translation>ひと裁ち</translation></message>
    <message><source>The spring window</source><translation>春の窓</translation></message>
    <message><source>Bow tie</source><translation>蝶ネクタイ</translation></message>
    <message><source>Ladybird</source><translation>テントウムシ</translation></message>
    <message><source>Strawberry</source><translation>イチゴ</translation></message>
    <message><source>Top hat</source><translation>シルクハット</translation></message>
    <message><source>Holes</source><translation>穴あき</translation></message>
    <message><source>The harbour window</source><translation>港の窓</translation></message>
    <message><source>Tile</source><translation>タイル</translation></message>
    <message><source>Picture frame</source><translation>額縁</translation></message>
    <message><source>Lifebuoy</source><translation>浮き輪</translation></message>
    <message><source>Television</source><translation>テレビ</translation></message>
    <message><source>Tiara</source><translation>ティアラ</translation></message>
    <message><source>Record</source><translation>レコード</translation></message>
    <message><source>Dice</source><translation>さいころ</translation></message>
    <message><source>Map pin</source><translation>地図のピン</translation></message>
    <message><source>Ring</source><translation>指輪</translation></message>
    <message><source>Valentine</source><translation>バレンタインカード</translation></message>
    <message><source>Off the middle</source><translation>真ん中を外して</translation></message>
    <message><source>The attic window</source><translation>屋根裏の窓</translation></message>
    <message><source>Goblet</source><translation>杯</translation></message>
    <message><source>Radish</source><translation>ラディッシュ</translation></message>
    <message><source>Cotton reel</source><translation>糸巻き</translation></message>
    <message><source>Pine cone</source><translation>松ぼっくり</translation></message>
    <message><source>T-shirt</source><translation>Tシャツ</translation></message>
    <message><source>Apple tree</source><translation>リンゴの木</translation></message>
    <message><source>The tempting fold</source><translation>誘惑のひと折り</translation></message>
    <message><source>The moon window</source><translation>月見の窓</translation></message>
    <message><source>Clover</source><translation>クローバー</translation></message>
    <message><source>First-aid kit</source><translation>救急箱</translation></message>
    <message><source>Daisy</source><translation>ヒナギク</translation></message>
    <message><source>Temple</source><translation>神殿</translation></message>
    <message><source>Doughnut</source><translation>ドーナツ</translation></message>
    <message><source>Spider</source><translation>クモ</translation></message>
    <message><source>Medal</source><translation>メダル</translation></message>
    <message><source>Igloo</source><translation>イグルー</translation></message>
    <message><source>Trophy</source><translation>トロフィー</translation></message>
    <message><source>Lace</source><translation>レース</translation></message>
    <message><source>The winter window</source><translation>冬の窓</translation></message>
    <message><source>Snowflake</source><translation>雪の結晶</translation></message>
    <message><source>Button</source><translation>ボタン</translation></message>
    <message><source>Ghost</source><translation>おばけ</translation></message>
    <message><source>Paper lantern</source><translation>ちょうちん</translation></message>
    <message><source>Bus</source><translation>バス</translation></message>
    <message><source>Rabbit</source><translation>ウサギ</translation></message>
    <message><source>Castle</source><translation>城</translation></message>
    <message><source>Scissors</source><translation>はさみ</translation></message>
    <message><source>First letters</source><translation>はじめての文字</translation></message>
    <message><source>The classroom window</source><translation>教室の窓</translation></message>
    <message><source>Letter V</source><translation>文字の V</translation></message>
    <message><source>Letter L</source><translation>文字の L</translation></message>
    <message><source>Letter W</source><translation>文字の W</translation></message>
    <message><source>Letter X</source><translation>文字の X</translation></message>
    <message><source>Letter C</source><translation>文字の C</translation></message>
    <message><source>Letter T</source><translation>文字の T</translation></message>
    <message><source>Letter U</source><translation>文字の U</translation></message>
    <message><source>Letter I</source><translation>文字の I</translation></message>
    <message><source>Letter O</source><translation>文字の O</translation></message>
    <message><source>Letter H</source><translation>文字の H</translation></message>
    <message><source>Letter F</source><translation>文字の F</translation></message>
    <message><source>Letter G</source><translation>文字の G</translation></message>
    <message><source>Letter P</source><translation>文字の P</translation></message>
    <message><source>Harder letters</source><translation>むずかしい文字</translation></message>
    <message><source>The train window</source><translation>列車の窓</translation></message>
    <message><source>Letter A</source><translation>文字の A</translation></message>
    <message><source>Letter D</source><translation>文字の D</translation></message>
    <message><source>Letter Q</source><translation>文字の Q</translation></message>
    <message><source>Letter Y</source><translation>文字の Y</translation></message>
    <message><source>Letter J</source><translation>文字の J</translation></message>
    <message><source>Letter S</source><translation>文字の S</translation></message>
    <message><source>Letter E</source><translation>文字の E</translation></message>
    <message><source>Letter K</source><translation>文字の K</translation></message>
    <message><source>Letter R</source><translation>文字の R</translation></message>
    <message><source>Letter M</source><translation>文字の M</translation></message>
    <message><source>Letter B</source><translation>文字の B</translation></message>
    <message><source>Letter N</source><translation>文字の N</translation></message>
    <message><source>Letter Z</source><translation>文字の Z</translation></message>
</context>
<context>
    <name>Modes</name>
    <message><source>Shape</source><translation>形</translation></message>
    <message><source>Today’s shape</source><translation>今日の形</translation></message>
    <message><source>A Shape puzzle</source><translation>形パズル</translation></message>
    <message><source>Colour</source><translation>色</translation></message>
    <message><source>Today’s colours</source><translation>今日の色</translation></message>
    <message><source>A Colour puzzle</source><translation>色パズル</translation></message>
    <message><source>Two-tone</source><translation>ツートン</translation></message>
    <message><source>Today’s picture</source><translation>今日の絵</translation></message>
    <message><source>A Two-tone puzzle</source><translation>ツートンのパズル</translation></message>
    <message><source>Cut</source><translation>切り紙</translation></message>
    <message><source>Today’s cut</source><translation>今日の切り紙</translation></message>
    <message><source>A Cut puzzle</source><translation>切り紙パズル</translation></message>
</context>
<context>
    <name>Tips</name>
    <message><source>Halving the lines</source><translation>線を半分にする</translation></message>
    <message><source>Four lines must become one in two folds. A fold at most halves them, so each must lay every line on another.</source><translation>四本の線を二回で一本にします。一回で半分までしか減らないので、毎回すべての線を別の線に重ねます。</translation></message>
    <message><source>Two lines are left. Fold through the corner where they meet.</source><translation>残りは二本です。二本が出会う角を通るように折りましょう。</translation></message>
    <message><source>Finding the mirror</source><translation>対称の軸を見つける</translation></message>
    <message><source>Only a fold along a mirror of the pattern brings lines together. This one lays the top line on the bottom one.</source><translation>線が重なるのは、模様の対称の軸で折ったときだけです。この折りで上の線が下の線に重なります。</translation></message>
    <message><source>The other mirror is still there. Use it before a smaller fold spoils it.</source><translation>もう一本の軸がまだ残っています。小さな折りで崩す前に使いましょう。</translation></message>
    <message><source>A corner has a mirror of its own, which halves its angle.</source><translation>角にも対称の軸があります。角を二等分する線です。</translation></message>
    <message><source>Fold until one straight cut takes away all the striped paper. Plain and striped paper may not overlap.</source><translation>まっすぐ一度切るだけで縞の紙がすべて落ちるように折ります。無地の紙と縞の紙は重ねられません。</translation></message>
    <message><source>Fold the paper until it fills the outline exactly. Shaded paper lies outside it.</source><translation>輪郭にぴったり収まるまで紙を折ります。暗い部分は輪郭の外です。</translation></message>
    <message><source>Fold the grid until it is the target. The smaller side folds over, and what lands on top shows.</source><translation>目標の模様になるまでマス目を折ります。小さい側が折り返され、上に来た色が残ります。</translation></message>
    <message><source>Match the outline and both tones, which the rims show. A fold goes in front, or behind with B or Shift.</source><translation>輪郭と、縁取りが示す二つの色を合わせます。手前に折るか、B か Shift で後ろへ折ります。</translation></message>
    <message><source>Making a notch</source><translation>くぼみを作る</translation></message>
    <message><source>No single fold makes a notch. First fold the corner in, though that uncovers part of the target.</source><translation>くぼみは一回では作れません。目標の一部が空いても、まず角を折りましょう。</translation></message>
    <message><source>Now fold the bottom up. The flap sticks out past the slope, and that is the notch.</source><translation>次に下を折り上げます。折り返しが斜めの辺からはみ出し、くぼみになります。</translation></message>
    <message><source>Moving the large side</source><translation>大きい側を動かす</translation></message>
    <message><source>This target lies partly off the sheet. Fold the large side over the small one, and the paper travels.</source><translation>この目標は一部が紙の外にあります。大きい側を小さい側に重ねると、紙が移動します。</translation></message>
    <message><source>The paper has moved. Finish with an ordinary fold.</source><translation>紙が移動しました。普通に一回折って仕上げましょう。</translation></message>
    <message><source>Working backwards</source><translation>逆算</translation></message>
    <message><source>The last crease lies along an edge of the target, often a long one. Pull the bottom edge open, or click it.</source><translation>最後の折り目は目標の辺、多くは長い辺にあります。下の辺を引いて開くか、クリックしましょう。</translation></message>
    <message><source>Before its last fold, the paper fits inside this ghost. The slope may be the crease before that, so open its line too.</source><translation>最後の一手の前、紙はこの影に収まります。斜めの辺はその前の折り目かもしれません。その線も開きましょう。</translation></message>
    <message><source>Shaded paper lies outside the ghost. Only a strip is left, so fold it in.</source><translation>暗い部分は影の外にある紙です。残りは細い帯だけなので、内側に折りましょう。</translation></message>
    <message><source>The paper fits, and covers enough. Now fold on the lines that you opened, the latest first.</source><translation>紙が収まり、十分に覆っています。開いた線を、後のものから順に折りましょう。</translation></message>
    <message><source>It fits again, though the match has fallen. Make the last fold.</source><translation>一致率は下がりましたが、また収まりました。最後の一手を折りましょう。</translation></message>
    <message><source>Tracing the target</source><translation>目標をたどる</translation></message>
    <message><source>Look for the target’s colours in the sheet. They are all in the bottom row, and two of them must arrive mirrored.</source><translation>目標の色を紙の中から探しましょう。すべて下の行にあり、二つは反転して届きます。</translation></message>
    <message><source>The bottom row is now the target. Rows fold just as columns do, so fold it on top.</source><translation>下の行が目標と同じになりました。行も列と同じように折れるので、上に重ねましょう。</translation></message>
    <message><source>Using the underside</source><translation>下の面を使う</translation></message>
    <message><source>A flap that goes behind changes the underside. Watch that picture as you fold.</source><translation>後ろへ折ると下の面が変わります。折りながらその絵を見てみましょう。</translation></message>
    <message><source>A fold in front brings the underside up, with the tones that you have put there.</source><translation>手前に折ると、下の面がそこに置いた色ごと上に来ます。</translation></message>
    <message><source>Keeping enough paper</source><translation>紙を十分に残す</translation></message>
    <message><source>Every fold leaves less paper. Half the sheet would be too little for this target, so fold in only what is shaded.</source><translation>折るたびに紙は小さくなります。半分ではこの目標に足りないので、暗い部分だけを折り込みましょう。</translation></message>
    <message><source>There is still more paper than target. The last fold uses up exactly what is to spare.</source><translation>まだ紙は目標より大きいままです。最後の一折りで、余りをちょうど使い切ります。</translation></message>
    <message><source>Halving the paper</source><translation>紙を半分にする</translation></message>
    <message><source>A fold at most halves the paper. This target is an eighth of the sheet, so each of the three folds must halve it.</source><translation>一回折っても紙は半分までしか減りません。この目標は紙の八分の一なので、三回とも半分に折る必要があります。</translation></message>
    <message><source>Four times the target is left, and two folds. Halve it again.</source><translation>紙は目標の四倍、残りは二回です。もう一度半分に折りましょう。</translation></message>
    <message><source>Twice the target is left. The diagonal halves it once more.</source><translation>紙は目標の二倍です。対角線でもう一度半分になります。</translation></message>
    <message><source>Keeping the length</source><translation>長さを残す</translation></message>
    <message><source>No fold makes the paper longer. This target runs from corner to corner, so leave those two corners alone.</source><translation>折っても紙は長くなりません。この目標は角から角まで届くので、その二つの角には触れないでおきましょう。</translation></message>
    <message><source>The paper still spans the whole target. Narrow it from the other side too.</source><translation>紙はまだ目標の端から端まで届いています。反対側からも細くしましょう。</translation></message>
    <message><source>One fold for two</source><translation>一回で済ませる</translation></message>
    <message><source>The corners on the right need no folds of their own. Make the large fold first, and it takes them along.</source><translation>右側の角を別に折る必要はありません。先に大きく折れば、角も一緒に運ばれます。</translation></message>
    <message><source>Only now trim what is left. The fold goes through both layers at once.</source><translation>残りを整えるのはそのあとです。二枚をまとめて折れます。</translation></message>
    <message><source>The right order</source><translation>折る順番</translation></message>
    <message><source>The right edge looks like the first fold, but its flap must stick out over the slope. So the slope comes first.</source><translation>右の辺から折りたくなりますが、その折り返しは斜めの辺からはみ出す必要があります。だから斜めが先です。</translation></message>
    <message><source>Now it is time for that edge. What sticks out is always folded after what it lies over.</source><translation>ここでその辺を折ります。はみ出す部分は、その下になる辺よりあとに折ります。</translation></message>
    <message><source>Saving a flap</source><translation>折り返しを取っておく</translation></message>
    <message><source>The shaded corner at the top right is not waste: it will make the tip. Leave it, and fold the slope.</source><translation>右上の暗い角は余りではなく、先端になります。そのまま残して、斜めに折りましょう。</translation></message>
    <message><source>Fold the top down, and that corner lands where nothing else could.</source><translation>上を折り下ろすと、その角が、ほかの紙では届かない場所に収まります。</translation></message>
    <message><source>Planning the faces</source><translation>表と裏を考える</translation></message>
    <message><source>The outline allows either order, but the tones do not. The band of the back must be folded in front, and first.</source><translation>輪郭だけならどの順番でも折れますが、色はそうはいきません。裏の帯は、最初に手前へ折ります。</translation></message>
    <message><source>Every face that shows is right now. A fold behind keeps it so.</source><translation>見えている面はもう正しくなりました。後ろへ折れば、そのまま保てます。</translation></message>
    <message><source>Counting cells</source><translation>マスを数える</translation></message>
    <message><source>Count first. Four columns must become three, so fold only one of them over.</source><translation>まず数えましょう。四列を三列にするので、折るのは一列だけです。</translation></message>
    <message><source>Four rows must become one in two folds, so each must halve them. Keep the target’s row on top.</source><translation>四行を二回で一行にするので、毎回半分に折ります。目標の行を上に残しましょう。</translation></message>
    <message><source>Halve them once more.</source><translation>もう一度半分に折りましょう。</translation></message>
    <message><source>Keeping a row in sight</source><translation>必要な行を隠さない</translation></message>
    <message><source>What a flap covers is gone for good. Find the target’s row in the sheet, and fold so that it lands on top.</source><translation>折り返しに隠れた色は二度と戻りません。目標の行を探して、それが上になるように折りましょう。</translation></message>
    <message><source>Put it on top once more. The same goes for columns.</source><translation>もう一度その行を上にします。列でも同じです。</translation></message>
    <message><source>Lining colours up</source><translation>色を並べる</translation></message>
    <message><source>The target’s two colours must end side by side. Fold the left end in, so that the first of them comes near the edge.</source><translation>目標の二色を隣り合わせにします。左端を折り込んで、最初の色を端に近づけましょう。</translation></message>
    <message><source>A flap turns its cells round. This one brings that colour to the very edge.</source><translation>折り返すとマスの順番が逆になります。これでその色がいちばん端に来ます。</translation></message>
    <message><source>One cell lies between the two. Cover it with the other colour.</source><translation>あいだに一マス残っています。もう一方の色で隠しましょう。</translation></message>
    <message><source>Press the paper and pull it over, until it fills the outline exactly.</source><translation>紙をつまんで引き、輪郭にぴったり合わせましょう。</translation></message>
    <message><source>Pull a corner to fold along a diagonal.</source><translation>角を引くと斜めに折れます。</translation></message>
    <message><source>Shaded paper lies outside the outline. Fold it all in.</source><translation>暗い部分は輪郭の外です。すべて内側に折り込みましょう。</translation></message>
    <message><source>Another way to fold: drag across the paper from outside, then choose a side.</source><translation>別の折り方: 外から紙を横切るようにドラッグし、折る側を選びます。</translation></message>
    <message><source>Par is the fewest folds that can do it. Reach it for three stars; undoing costs none.</source><translation>パーは最少の手数です。達成すると星三つ。戻しても星は減りません。</translation></message>
    <message><source>You can also click the paper, or use the arrow keys. F1 lists them all.</source><translation>紙のクリックや矢印キーでも折れます。F1 で一覧を表示します。</translation></message>
    <message><source>Part of the outline has no paper yet. A flap that sticks out can cover it.</source><translation>輪郭の中に紙が足りない所があります。はみ出す折り返しで覆えます。</translation></message>
    <message><source>Make the target: pull one end over, to where it should land.</source><translation>目標を作りましょう。端をつかみ、重ねたい所まで引きます。</translation></message>
    <message><source>Between equal sides, you choose which one ends on top.</source><translation>両側が同じ大きさなら、どちらを上にするか選べます。</translation></message>
    <message><source>You can also click a line between two cells. Point at it to see the result first.</source><translation>マスの間の線をクリックしても折れます。線を指すと先に結果が見えます。</translation></message>
    <message><source>A flap lands mirrored, and hides what it covers.</source><translation>折り返した部分は反転して重なり、下を隠します。</translation></message>
    <message><source>To keep track, click the ring beside a row or a column to mark it.</source><translation>行や列の横の輪をクリックすると、目印をつけられます。</translation></message>
    <message><source>Stuck? Guess which edge was the last crease, and work backwards from there.</source><translation>行き詰まったら、どの辺が最後の折り目かを予想して逆算しましょう。</translation></message>
    <message><source>The paper’s back has another tone. Fold the edge over, so that the back shows.</source><translation>紙の裏は別の色です。端を折り返して裏を見せましょう。</translation></message>
    <message><source>Now pull the paper over. The flap swings under, out of sight.</source><translation>紙を引いてみましょう。折った部分は下に回って隠れます。</translation></message>
    <message><source>A rim marks where the wrong face shows, in the tone that belongs there.</source><translation>違う面が見えている所は、正しい面の色で縁取られます。</translation></message>
    <message><source>B switches between in front and behind. So does Shift, while you hold it.</source><translation>B で手前と後ろを切り替えます。Shift を押している間も切り替わります。</translation></message>
    <message><source>The striped paper is to be lost. Fold so that its edges meet on one line, and one cut takes it.</source><translation>しま模様の部分を切り落とします。その縁が一本の線に重なるように折れば、ひと裁ちで切れます。</translation></message>
    <message><source>Look for a mirror in the pattern, and fold along it.</source><translation>模様の対称軸を探して、そこで折りましょう。</translation></message>
    <message><source>A fold may not lay plain paper on striped. Each kind must land on its own.</source><translation>無地としま模様は重ねられません。同じ種類どうしを重ねます。</translation></message>
    <message><source>A mirror can be diagonal. Pull a corner.</source><translation>対称軸は斜めのこともあります。角を引きましょう。</translation></message>
    <message><source>These edges lie on four lines. Fold until they all lie on one.</source><translation>この縁は四本の線の上にあります。一本になるまで折りましょう。</translation></message>
    <message><source>When no mirror is left, crease through a corner to bring its two edges together.</source><translation>対称軸がなくなったら、角を通る線で折って二つの縁を重ねましょう。</translation></message>
    <message><source>A hole is cut like any other edge. Fold through its middle.</source><translation>穴もほかの縁と同じように切れます。穴の真ん中で折りましょう。</translation></message>
    <message><source>Not every fold halves the paper. Crease where a zigzag turns.</source><translation>半分に折るとは限りません。ジグザグの曲がり角で折りましょう。</translation></message>
    <message><source>The fold that leaves the least paper is not always the best.</source><translation>紙がいちばん小さくなる折り方が最善とは限りません。</translation></message>
    <message><source>Lay the holes on one another, and then fold them as one.</source><translation>穴どうしを重ねてから、一つの穴として折りましょう。</translation></message>
    <message><source>With no mirror in sight, fold one arm onto the other, or tuck spare paper away.</source><translation>対称軸が見当たらないときは、片方の線をもう片方に重ねるか、余った紙をたたみましょう。</translation></message>
</context>
</TS>
