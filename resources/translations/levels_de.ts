<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Levels</name>
    <message><source>What lands on top</source><translation>Was oben landet</translation></message>
    <message><source>Washing day</source><translation>Waschtag</translation></message>
    <message><source>Rows and columns</source><translation>Zeilen und Spalten</translation></message>
    <message><source>The picnic</source><translation>Das Picknick</translation></message>
    <message><source>Carried twice</source><translation>Zweimal getragen</translation></message>
    <message><source>The bedroom</source><translation>Das Schlafzimmer</translation></message>
    <message><source>Lookalikes</source><translation>Doppelgänger</translation></message>
    <message><source>The raft</source><translation>Das Floß</translation></message>
    <message><source>Large sheets</source><translation>Große Blätter</translation></message>
    <message><source>The great hall</source><translation>Der Festsaal</translation></message>
    <message><source>First folds</source><translation>Erste Faltungen</translation></message>
    <message><source>The village</source><translation>Das Dorf</translation></message>
    <message><source>Book</source><translation>Buch</translation></message>
    <message><source>Sail</source><translation>Segel</translation></message>
    <message><source>Pig</source><translation>Schwein</translation></message>
    <message><source>Cow</source><translation>Kuh</translation></message>
    <message><source>House</source><translation>Haus</translation></message>
    <message><source>Mountain</source><translation>Berg</translation></message>
    <message><source>Clock tower</source><translation>Uhrturm</translation></message>
    <message><source>Leaf</source><translation>Blatt</translation></message>
    <message><source>Barn</source><translation>Scheune</translation></message>
    <message><source>Sheep</source><translation>Schaf</translation></message>
    <message><source>Hedgehog</source><translation>Igel</translation></message>
    <message><source>Bridge</source><translation>Brücke</translation></message>
    <message><source>Corners</source><translation>Ecken</translation></message>
    <message><source>The desert market</source><translation>Der Wüstenmarkt</translation></message>
    <message><source>Tent</source><translation>Zelt</translation></message>
    <message><source>Tower</source><translation>Turm</translation></message>
    <message><source>Loaf</source><translation>Brotlaib</translation></message>
    <message><source>Arch</source><translation>Bogen</translation></message>
    <message><source>Lantern</source><translation>Laterne</translation></message>
    <message><source>Volcano</source><translation>Vulkan</translation></message>
    <message><source>Banner</source><translation>Banner</translation></message>
    <message><source>Diamond</source><translation>Diamant</translation></message>
    <message><source>Cactus</source><translation>Kaktus</translation></message>
    <message><source>Scarab</source><translation>Skarabäus</translation></message>
    <message><source>Bowl</source><translation>Schale</translation></message>
    <message><source>Pyramid</source><translation>Pyramide</translation></message>
    <message><source>Turning a ribbon</source><translation>Ein Band um die Ecke</translation></message>
    <message><source>The toy workshop</source><translation>Die Spielzeugwerkstatt</translation></message>
    <message><source>Hockey stick</source><translation>Hockeyschläger</translation></message>
    <message><source>Magnet</source><translation>Magnet</translation></message>
    <message><source>Candy cane</source><translation>Zuckerstange</translation></message>
    <message><source>Crank</source><translation>Kurbel</translation></message>
    <message><source>Mallet</source><translation>Hammer</translation></message>
    <message><source>Rubber stamp</source><translation>Stempel</translation></message>
    <message><source>Rainbow</source><translation>Regenbogen</translation></message>
    <message><source>Tape measure</source><translation>Maßband</translation></message>
    <message><source>Toy snake</source><translation>Spielzeugschlange</translation></message>
    <message><source>Spanner</source><translation>Schraubenschlüssel</translation></message>
    <message><source>Sword</source><translation>Schwert</translation></message>
    <message><source>Dinosaur</source><translation>Dinosaurier</translation></message>
    <message><source>Overhangs</source><translation>Überstände</translation></message>
    <message><source>The park</source><translation>Der Park</translation></message>
    <message><source>Slide</source><translation>Rutsche</translation></message>
    <message><source>Shoe</source><translation>Schuh</translation></message>
    <message><source>Toy yacht</source><translation>Spielzeugjacht</translation></message>
    <message><source>Frog</source><translation>Frosch</translation></message>
    <message><source>Glider</source><translation>Gleiter</translation></message>
    <message><source>Snail</source><translation>Schnecke</translation></message>
    <message><source>Kiosk</source><translation>Kiosk</translation></message>
    <message><source>Paper boat</source><translation>Papierschiff</translation></message>
    <message><source>Car</source><translation>Auto</translation></message>
    <message><source>Boomerang</source><translation>Bumerang</translation></message>
    <message><source>Open book</source><translation>Offenes Buch</translation></message>
    <message><source>Black swan</source><translation>Trauerschwan</translation></message>
    <message><source>Order matters</source><translation>Die Reihenfolge zählt</translation></message>
    <message><source>The shore</source><translation>Die Küste</translation></message>
    <message><source>Penguin</source><translation>Pinguin</translation></message>
    <message><source>Seal</source><translation>Robbe</translation></message>
    <message><source>Wave</source><translation>Welle</translation></message>
    <message><source>Beach hut</source><translation>Strandhütte</translation></message>
    <message><source>Periscope</source><translation>Periskop</translation></message>
    <message><source>Whale</source><translation>Wal</translation></message>
    <message><source>Goose</source><translation>Gans</translation></message>
    <message><source>Puffin</source><translation>Papageitaucher</translation></message>
    <message><source>Sandcastle</source><translation>Sandburg</translation></message>
    <message><source>Turtle</source><translation>Schildkröte</translation></message>
    <message><source>Lifeboat</source><translation>Rettungsboot</translation></message>
    <message><source>Gull</source><translation>Möwe</translation></message>
    <message><source>The large side</source><translation>Die große Seite</translation></message>
    <message><source>The airfield</source><translation>Der Flugplatz</translation></message>
    <message><source>Speedboat</source><translation>Schnellboot</translation></message>
    <message><source>Airstairs</source><translation>Fluggasttreppe</translation></message>
    <message><source>Jet</source><translation>Düsenjet</translation></message>
    <message><source>Tractor</source><translation>Traktor</translation></message>
    <message><source>Moth</source><translation>Nachtfalter</translation></message>
    <message><source>Control tower</source><translation>Kontrollturm</translation></message>
    <message><source>Perch</source><translation>Barsch</translation></message>
    <message><source>Sea eagle</source><translation>Seeadler</translation></message>
    <message><source>Paper plane</source><translation>Papierflieger</translation></message>
    <message><source>Rocket</source><translation>Rakete</translation></message>
    <message><source>Longship</source><translation>Langschiff</translation></message>
    <message><source>Duck</source><translation>Ente</translation></message>
    <message><source>Two arms</source><translation>Zwei Arme</translation></message>
    <message><source>The kitchen</source><translation>Die Küche</translation></message>
    <message><source>Sink</source><translation>Spüle</translation></message>
    <message><source>Stocking</source><translation>Strumpf</translation></message>
    <message><source>Mixer</source><translation>Küchenmaschine</translation></message>
    <message><source>Macaroni</source><translation>Hörnchennudel</translation></message>
    <message><source>Cheese</source><translation>Käse</translation></message>
    <message><source>Pudding</source><translation>Pudding</translation></message>
    <message><source>Spatula</source><translation>Pfannenwender</translation></message>
    <message><source>Sauce boat</source><translation>Sauciere</translation></message>
    <message><source>Candle</source><translation>Kerze</translation></message>
    <message><source>Croissant</source><translation>Croissant</translation></message>
    <message><source>Kitten</source><translation>Kätzchen</translation></message>
    <message><source>Mirror images</source><translation>Spiegelbilder</translation></message>
    <message><source>The evening garden</source><translation>Der Abendgarten</translation></message>
    <message><source>Butterfly</source><translation>Schmetterling</translation></message>
    <message><source>Bluebird</source><translation>Blauer Vogel</translation></message>
    <message><source>Bee</source><translation>Biene</translation></message>
    <message><source>Duckling</source><translation>Entenküken</translation></message>
    <message><source>Carrot</source><translation>Möhre</translation></message>
    <message><source>Caterpillar</source><translation>Raupe</translation></message>
    <message><source>Moon</source><translation>Mond</translation></message>
    <message><source>Water lily</source><translation>Seerose</translation></message>
    <message><source>Goldfish</source><translation>Goldfisch</translation></message>
    <message><source>Seedling</source><translation>Keimling</translation></message>
    <message><source>Star</source><translation>Stern</translation></message>
    <message><source>Tulip</source><translation>Tulpe</translation></message>
    <message><source>Four arms</source><translation>Vier Arme</translation></message>
    <message><source>The moon</source><translation>Auf dem Mond</translation></message>
    <message><source>Alien</source><translation>Außerirdischer</translation></message>
    <message><source>Satellite</source><translation>Satellit</translation></message>
    <message><source>Pole star</source><translation>Polarstern</translation></message>
    <message><source>Shuttle</source><translation>Raumfähre</translation></message>
    <message><source>Lander</source><translation>Landefähre</translation></message>
    <message><source>Robot</source><translation>Roboter</translation></message>
    <message><source>Moon base</source><translation>Mondbasis</translation></message>
    <message><source>Space station</source><translation>Raumstation</translation></message>
    <message><source>Moon rocket</source><translation>Mondrakete</translation></message>
    <message><source>Starship</source><translation>Raumschiff</translation></message>
    <message><source>Parachute</source><translation>Fallschirm</translation></message>
    <message><source>Notches</source><translation>Kerben</translation></message>
    <message><source>The island</source><translation>Die Insel</translation></message>
    <message><source>Tugboat</source><translation>Schlepper</translation></message>
    <message><source>Pelican</source><translation>Pelikan</translation></message>
    <message><source>Hammock</source><translation>Hängematte</translation></message>
    <message><source>Sea turtle</source><translation>Meeresschildkröte</translation></message>
    <message><source>Shrimp</source><translation>Garnele</translation></message>
    <message><source>Cat</source><translation>Katze</translation></message>
    <message><source>Kingfisher</source><translation>Eisvogel</translation></message>
    <message><source>Sailing boat</source><translation>Segelboot</translation></message>
    <message><source>Seahorse</source><translation>Seepferdchen</translation></message>
    <message><source>Sea lion</source><translation>Seelöwe</translation></message>
    <message><source>Orca</source><translation>Orka</translation></message>
    <message><source>Dolphin</source><translation>Delfin</translation></message>
    <message><source>Beaks and tails</source><translation>Schnäbel und Schwänze</translation></message>
    <message><source>The pink lagoon</source><translation>Die rosa Lagune</translation></message>
    <message><source>Toucan</source><translation>Tukan</translation></message>
    <message><source>Gondola</source><translation>Gondel</translation></message>
    <message><source>Swallow</source><translation>Schwalbe</translation></message>
    <message><source>Peacock</source><translation>Pfau</translation></message>
    <message><source>Cockatoo</source><translation>Kakadu</translation></message>
    <message><source>Dachshund</source><translation>Dackel</translation></message>
    <message><source>Yacht</source><translation>Jacht</translation></message>
    <message><source>Flamingo</source><translation>Flamingo</translation></message>
    <message><source>Shark</source><translation>Hai</translation></message>
    <message><source>Jellyfish</source><translation>Qualle</translation></message>
    <message><source>Angelfish</source><translation>Kaiserfisch</translation></message>
    <message><source>Crane</source><translation>Kranich</translation></message>
    <message><source>Round a hole</source><translation>Rund um ein Loch</translation></message>
    <message><source>The attic</source><translation>Der Dachboden</translation></message>
    <message><source>Cassette</source><translation>Kassette</translation></message>
    <message><source>Doll’s house</source><translation>Puppenhaus</translation></message>
    <message><source>Helmet</source><translation>Helm</translation></message>
    <message><source>Goggles</source><translation>Schutzbrille</translation></message>
    <message><source>Birdhouse</source><translation>Vogelhaus</translation></message>
    <message><source>Set square</source><translation>Zeichendreieck</translation></message>
    <message><source>Mask</source><translation>Maske</translation></message>
    <message><source>Handbag</source><translation>Handtasche</translation></message>
    <message><source>Birdcage</source><translation>Vogelkäfig</translation></message>
    <message><source>Coat hanger</source><translation>Kleiderbügel</translation></message>
    <message><source>Toy car</source><translation>Spielzeugauto</translation></message>
    <message><source>Tiger mask</source><translation>Tigermaske</translation></message>
    <message><source>Thinking backwards</source><translation>Rückwärts denken</translation></message>
    <message><source>The autumn wood</source><translation>Der Herbstwald</translation></message>
    <message><source>Cottage</source><translation>Häuschen</translation></message>
    <message><source>Kite</source><translation>Drachen</translation></message>
    <message><source>Campfire</source><translation>Lagerfeuer</translation></message>
    <message><source>Bull</source><translation>Stier</translation></message>
    <message><source>Owl</source><translation>Eule</translation></message>
    <message><source>Porcupine</source><translation>Stachelschwein</translation></message>
    <message><source>Hare</source><translation>Hase</translation></message>
    <message><source>Pumpkin</source><translation>Kürbis</translation></message>
    <message><source>Scarecrow</source><translation>Vogelscheuche</translation></message>
    <message><source>Fox</source><translation>Fuchs</translation></message>
    <message><source>Fir tree</source><translation>Tanne</translation></message>
    <message><source>Bat</source><translation>Fledermaus</translation></message>
    <message><source>Six folds</source><translation>Sechs Faltungen</translation></message>
    <message><source>The castle fair</source><translation>Das Burgfest</translation></message>
    <message><source>Balloon</source><translation>Heißluftballon</translation></message>
    <message><source>Dragon</source><translation>Drache</translation></message>
    <message><source>Ice cream</source><translation>Eistüte</translation></message>
    <message><source>Heart</source><translation>Herz</translation></message>
    <message><source>Knight</source><translation>Ritter</translation></message>
    <message><source>Shield</source><translation>Schild</translation></message>
    <message><source>Potion</source><translation>Zaubertrank</translation></message>
    <message><source>Falcon</source><translation>Falke</translation></message>
    <message><source>Carousel</source><translation>Karussell</translation></message>
    <message><source>Elephant</source><translation>Elefant</translation></message>
    <message><source>Jester</source><translation>Hofnarr</translation></message>
    <message><source>Crown</source><translation>Krone</translation></message>
    <message><source>Front and back</source><translation>Vorn und hinten</translation></message>
    <message><source>The regatta</source><translation>Die Regatta</translation></message>
    <message><source>Flag</source><translation>Fahne</translation></message>
    <message><source>Ice-cream van</source><translation>Eiswagen</translation></message>
    <message><source>Map</source><translation>Landkarte</translation></message>
    <message><source>Hut</source><translation>Hütte</translation></message>
    <message><source>Signboard</source><translation>Schild</translation></message>
    <message><source>Notebook</source><translation>Notizbuch</translation></message>
    <message><source>Barge</source><translation>Lastkahn</translation></message>
    <message><source>Dinghy</source><translation>Jolle</translation></message>
    <message><source>Pennant</source><translation>Wimpel</translation></message>
    <message><source>Roofs and sails</source><translation>Dächer und Segel</translation></message>
    <message><source>The window desk</source><translation>Der Tisch am Fenster</translation></message>
    <message><source>Circus tent</source><translation>Zirkuszelt</translation></message>
    <message><source>Inkwell</source><translation>Tintenfass</translation></message>
    <message><source>Photograph</source><translation>Foto</translation></message>
    <message><source>Farmhouse</source><translation>Bauernhaus</translation></message>
    <message><source>Envelope</source><translation>Briefumschlag</translation></message>
    <message><source>Camera</source><translation>Kamera</translation></message>
    <message><source>Tepee</source><translation>Tipi</translation></message>
    <message><source>Pencil</source><translation>Bleistift</translation></message>
    <message><source>Gate</source><translation>Tor</translation></message>
    <message><source>Badger</source><translation>Dachs</translation></message>
    <message><source>Side views</source><translation>Von der Seite</translation></message>
    <message><source>The mountain lake</source><translation>Der Bergsee</translation></message>
    <message><source>Sloop</source><translation>Schaluppe</translation></message>
    <message><source>Windsurfer</source><translation>Windsurfer</translation></message>
    <message><source>Chalet</source><translation>Berghütte</translation></message>
    <message><source>Beagle</source><translation>Beagle</translation></message>
    <message><source>Teapot</source><translation>Teekanne</translation></message>
    <message><source>Marmot</source><translation>Murmeltier</translation></message>
    <message><source>Hen</source><translation>Henne</translation></message>
    <message><source>Dove</source><translation>Friedenstaube</translation></message>
    <message><source>Both sides</source><translation>Beide Seiten</translation></message>
    <message><source>The canyon ranch</source><translation>Die Ranch im Canyon</translation></message>
    <message><source>Oak</source><translation>Eiche</translation></message>
    <message><source>Silo</source><translation>Silo</translation></message>
    <message><source>Well</source><translation>Brunnen</translation></message>
    <message><source>Fort</source><translation>Fort</translation></message>
    <message><source>Sombrero</source><translation>Sombrero</translation></message>
    <message><source>Lamb</source><translation>Lamm</translation></message>
    <message><source>Cabin</source><translation>Blockhaus</translation></message>
    <message><source>Eagle</source><translation>Adler</translation></message>
    <message><source>Spinning top</source><translation>Kreisel</translation></message>
    <message><source>Emblems</source><translation>Wappen</translation></message>
    <message><source>The starry village</source><translation>Das Sternendorf</translation></message>
    <message><source>Parcel</source><translation>Päckchen</translation></message>
    <message><source>Toadstool</source><translation>Fliegenpilz</translation></message>
    <message><source>Puppy</source><translation>Welpe</translation></message>
    <message><source>Garage</source><translation>Garage</translation></message>
    <message><source>Church</source><translation>Kirche</translation></message>
    <message><source>Sailing ship</source><translation>Segelschiff</translation></message>
    <message><source>Gnome</source><translation>Zwerg</translation></message>
    <message><source>Flying saucer</source><translation>Fliegende Untertasse</translation></message>
    <message><source>Comet</source><translation>Komet</translation></message>
    <message><source>Jersey</source><translation>Trikot</translation></message>
    <message><source>The gallery</source><translation>Die Galerie</translation></message>
    <message><source>The northern lights</source><translation>Das Nordlicht</translation></message>
    <message><source>Anchor</source><translation>Anker</translation></message>
    <message><source>Stingray</source><translation>Rochen</translation></message>
    <message><source>Steamer</source><translation>Dampfer</translation></message>
    <message><source>Moose</source><translation>Elch</translation></message>
    <message><source>Captain</source><translation>Kapitän</translation></message>
    <message><source>Kennel</source><translation>Hundehütte</translation></message>
    <message><source>Walrus</source><translation>Walross</translation></message>
    <message><source>Crab</source><translation>Krabbe</translation></message>
    <message><source>One straight cut</source><translation>Ein gerader Schnitt</translation></message>
    <message><source>The spring window</source><translation>Das Frühlingsfenster</translation></message>
    <message><source>Bow tie</source><translation>Fliege</translation></message>
    <message><source>Ladybird</source><translation>Marienkäfer</translation></message>
    <message><source>Strawberry</source><translation>Erdbeere</translation></message>
    <message><source>Top hat</source><translation>Zylinder</translation></message>
    <message><source>Holes</source><translation>Löcher</translation></message>
    <message><source>The harbour window</source><translation>Das Hafenfenster</translation></message>
    <message><source>Tile</source><translation>Fliese</translation></message>
    <message><source>Picture frame</source><translation>Bilderrahmen</translation></message>
    <message><source>Lifebuoy</source><translation>Rettungsring</translation></message>
    <message><source>Television</source><translation>Fernseher</translation></message>
    <message><source>Tiara</source><translation>Diadem</translation></message>
    <message><source>Record</source><translation>Schallplatte</translation></message>
    <message><source>Dice</source><translation>Würfel</translation></message>
    <message><source>Map pin</source><translation>Kartennadel</translation></message>
    <message><source>Ring</source><translation>Ring</translation></message>
    <message><source>Valentine</source><translation>Valentinskarte</translation></message>
    <message><source>Off the middle</source><translation>Abseits der Mitte</translation></message>
    <message><source>The attic window</source><translation>Das Dachfenster</translation></message>
    <message><source>Goblet</source><translation>Kelch</translation></message>
    <message><source>Radish</source><translation>Radieschen</translation></message>
    <message><source>Cotton reel</source><translation>Garnrolle</translation></message>
    <message><source>Pine cone</source><translation>Kiefernzapfen</translation></message>
    <message><source>T-shirt</source><translation>T-Shirt</translation></message>
    <message><source>Apple tree</source><translation>Apfelbaum</translation></message>
    <message><source>The tempting fold</source><translation>Die verlockende Faltung</translation></message>
    <message><source>The moon window</source><translation>Das Mondfenster</translation></message>
    <message><source>Clover</source><translation>Kleeblatt</translation></message>
    <message><source>First-aid kit</source><translation>Verbandkasten</translation></message>
    <message><source>Daisy</source><translation>Gänseblümchen</translation></message>
    <message><source>Temple</source><translation>Tempel</translation></message>
    <message><source>Doughnut</source><translation>Donut</translation></message>
    <message><source>Spider</source><translation>Spinne</translation></message>
    <message><source>Medal</source><translation>Medaille</translation></message>
    <message><source>Igloo</source><translation>Iglu</translation></message>
    <message><source>Trophy</source><translation>Pokal</translation></message>
    <message><source>Lace</source><translation>Spitze</translation></message>
    <message><source>The winter window</source><translation>Das Winterfenster</translation></message>
    <message><source>Snowflake</source><translation>Schneeflocke</translation></message>
    <message><source>Button</source><translation>Knopf</translation></message>
    <message><source>Ghost</source><translation>Gespenst</translation></message>
    <message><source>Paper lantern</source><translation>Lampion</translation></message>
    <message><source>Bus</source><translation>Bus</translation></message>
    <message><source>Rabbit</source><translation>Kaninchen</translation></message>
    <message><source>Castle</source><translation>Burg</translation></message>
    <message><source>Scissors</source><translation>Schere</translation></message>
    <message><source>First letters</source><translation>Erste Buchstaben</translation></message>
    <message><source>The classroom window</source><translation>Das Schulfenster</translation></message>
    <message><source>Letter V</source><translation>Buchstabe V</translation></message>
    <message><source>Letter L</source><translation>Buchstabe L</translation></message>
    <message><source>Letter W</source><translation>Buchstabe W</translation></message>
    <message><source>Letter X</source><translation>Buchstabe X</translation></message>
    <message><source>Letter C</source><translation>Buchstabe C</translation></message>
    <message><source>Letter T</source><translation>Buchstabe T</translation></message>
    <message><source>Letter U</source><translation>Buchstabe U</translation></message>
    <message><source>Letter I</source><translation>Buchstabe I</translation></message>
    <message><source>Letter O</source><translation>Buchstabe O</translation></message>
    <message><source>Letter H</source><translation>Buchstabe H</translation></message>
    <message><source>Letter F</source><translation>Buchstabe F</translation></message>
    <message><source>Letter G</source><translation>Buchstabe G</translation></message>
    <message><source>Letter P</source><translation>Buchstabe P</translation></message>
    <message><source>Harder letters</source><translation>Schwerere Buchstaben</translation></message>
    <message><source>The train window</source><translation>Das Zugfenster</translation></message>
    <message><source>Letter A</source><translation>Buchstabe A</translation></message>
    <message><source>Letter D</source><translation>Buchstabe D</translation></message>
    <message><source>Letter Q</source><translation>Buchstabe Q</translation></message>
    <message><source>Letter Y</source><translation>Buchstabe Y</translation></message>
    <message><source>Letter J</source><translation>Buchstabe J</translation></message>
    <message><source>Letter S</source><translation>Buchstabe S</translation></message>
    <message><source>Letter E</source><translation>Buchstabe E</translation></message>
    <message><source>Letter K</source><translation>Buchstabe K</translation></message>
    <message><source>Letter R</source><translation>Buchstabe R</translation></message>
    <message><source>Letter M</source><translation>Buchstabe M</translation></message>
    <message><source>Letter B</source><translation>Buchstabe B</translation></message>
    <message><source>Letter N</source><translation>Buchstabe N</translation></message>
    <message><source>Letter Z</source><translation>Buchstabe Z</translation></message>
</context>
<context>
    <name>Modes</name>
    <message><source>Shape</source><translation>Form</translation></message>
    <message><source>Today’s shape</source><translation>Form des Tages</translation></message>
    <message><source>A Shape puzzle</source><translation>Ein Formrätsel</translation></message>
    <message><source>Colour</source><translation>Farbe</translation></message>
    <message><source>Today’s colours</source><translation>Farben des Tages</translation></message>
    <message><source>A Colour puzzle</source><translation>Ein Farbrätsel</translation></message>
    <message><source>Two-tone</source><translation>Zweifarbig</translation></message>
    <message><source>Today’s picture</source><translation>Bild des Tages</translation></message>
    <message><source>A Two-tone puzzle</source><translation>Ein zweifarbiges Rätsel</translation></message>
    <message><source>Cut</source><translation>Schnitt</translation></message>
    <message><source>Today’s cut</source><translation>Schnitt des Tages</translation></message>
    <message><source>A Cut puzzle</source><translation>Ein Schnitträtsel</translation></message>
</context>
<context>
    <name>Tips</name>
    <message><source>Halving the lines</source><translation>Die Linien halbieren</translation></message>
    <message><source>Four lines must become one in two folds. A fold at most halves them, so each must lay every line on another.</source><translation>Aus vier Linien muss in zwei Faltungen eine werden. Eine Faltung halbiert sie höchstens, also muss jede alle Linien auf andere legen.</translation></message>
    <message><source>Two lines are left. Fold through the corner where they meet.</source><translation>Zwei Linien sind übrig. Falte durch die Ecke, in der sie sich treffen.</translation></message>
    <message><source>Finding the mirror</source><translation>Die Spiegelachse finden</translation></message>
    <message><source>Only a fold along a mirror of the pattern brings lines together. This one lays the top line on the bottom one.</source><translation>Nur eine Faltung entlang einer Spiegelachse des Musters bringt Linien zusammen. Diese legt die obere Linie auf die untere.</translation></message>
    <message><source>The other mirror is still there. Use it before a smaller fold spoils it.</source><translation>Die andere Spiegelachse ist noch da. Nutze sie, bevor eine kleinere Faltung sie verdirbt.</translation></message>
    <message><source>A corner has a mirror of its own, which halves its angle.</source><translation>Eine Ecke hat ihre eigene Spiegelachse, die ihren Winkel halbiert.</translation></message>
    <message><source>Fold until one straight cut takes away all the striped paper. Plain and striped paper may not overlap.</source><translation>Falte, bis ein gerader Schnitt alles gestreifte Papier wegnimmt. Einfarbiges und gestreiftes darf sich nicht decken.</translation></message>
    <message><source>Fold the paper until it fills the outline exactly. Shaded paper lies outside it.</source><translation>Falte das Papier, bis es den Umriss genau füllt. Dunkleres Papier liegt außerhalb.</translation></message>
    <message><source>Fold the grid until it is the target. The smaller side folds over, and what lands on top shows.</source><translation>Falte das Raster, bis es dem Ziel gleicht. Die kleinere Seite klappt um, und was oben landet, bleibt sichtbar.</translation></message>
    <message><source>Match the outline and both tones, which the rims show. A fold goes in front, or behind with B or Shift.</source><translation>Triff den Umriss und beide Farben; die Ränder zeigen sie. Gefaltet wird nach vorn, oder mit B oder Umschalt nach hinten.</translation></message>
    <message><source>Making a notch</source><translation>Eine Kerbe falten</translation></message>
    <message><source>No single fold makes a notch. First fold the corner in, though that uncovers part of the target.</source><translation>Keine einzelne Faltung macht eine Kerbe. Falte erst die Ecke ein, auch wenn das einen Teil des Ziels aufdeckt.</translation></message>
    <message><source>Now fold the bottom up. The flap sticks out past the slope, and that is the notch.</source><translation>Falte nun den unteren Rand hoch. Die Lasche ragt über die Schräge hinaus: Das ist die Kerbe.</translation></message>
    <message><source>Moving the large side</source><translation>Die große Seite bewegen</translation></message>
    <message><source>This target lies partly off the sheet. Fold the large side over the small one, and the paper travels.</source><translation>Dieses Ziel liegt teils neben dem Blatt. Falte die große Seite über die kleine, dann wandert das Papier.</translation></message>
    <message><source>The paper has moved. Finish with an ordinary fold.</source><translation>Das Papier ist gewandert. Schließ mit einer gewöhnlichen Faltung ab.</translation></message>
    <message><source>Working backwards</source><translation>Rückwärts denken</translation></message>
    <message><source>The last crease lies along an edge of the target, often a long one. Pull the bottom edge open, or click it.</source><translation>Die letzte Faltlinie liegt an einer Kante des Ziels, oft an einer langen. Zieh die untere Kante auf oder klick sie an.</translation></message>
    <message><source>Before its last fold, the paper fits inside this ghost. The slope may be the crease before that, so open its line too.</source><translation>Vor der letzten Faltung passt das Papier in diesen Schatten. Die Schräge könnte die Faltlinie davor sein: Öffne auch sie.</translation></message>
    <message><source>Shaded paper lies outside the ghost. Only a strip is left, so fold it in.</source><translation>Dunkleres Papier liegt außerhalb des Schattens. Nur ein Streifen ist übrig: Falte ihn ein.</translation></message>
    <message><source>The paper fits, and covers enough. Now fold on the lines that you opened, the latest first.</source><translation>Das Papier passt und bedeckt genug. Falte nun an den geöffneten Linien, die jüngste zuerst.</translation></message>
    <message><source>It fits again, though the match has fallen. Make the last fold.</source><translation>Es passt wieder, auch wenn die Deckung gesunken ist. Mach die letzte Faltung.</translation></message>
    <message><source>Tracing the target</source><translation>Das Ziel aufspüren</translation></message>
    <message><source>Look for the target’s colours in the sheet. They are all in the bottom row, and two of them must arrive mirrored.</source><translation>Such die Farben des Ziels im Blatt. Alle liegen in der unteren Reihe, und zwei müssen gespiegelt ankommen.</translation></message>
    <message><source>The bottom row is now the target. Rows fold just as columns do, so fold it on top.</source><translation>Die untere Reihe ist jetzt das Ziel. Reihen falten sich wie Spalten: Falte sie nach oben.</translation></message>
    <message><source>Using the underside</source><translation>Die Unterseite nutzen</translation></message>
    <message><source>A flap that goes behind changes the underside. Watch that picture as you fold.</source><translation>Eine Lasche, die nach hinten geht, ändert die Unterseite. Achte beim Falten auf dieses Bild.</translation></message>
    <message><source>A fold in front brings the underside up, with the tones that you have put there.</source><translation>Eine Faltung nach vorn holt die Unterseite herauf, mit den Farben, die du dort hingelegt hast.</translation></message>
    <message><source>Keeping enough paper</source><translation>Genug Papier behalten</translation></message>
    <message><source>Every fold leaves less paper. Half the sheet would be too little for this target, so fold in only what is shaded.</source><translation>Jede Faltung lässt weniger Papier übrig. Das halbe Blatt wäre für dieses Ziel zu wenig, also falte nur das Dunklere hinein.</translation></message>
    <message><source>There is still more paper than target. The last fold uses up exactly what is to spare.</source><translation>Noch ist mehr Papier da, als das Ziel braucht. Die letzte Faltung verbraucht genau den Rest.</translation></message>
    <message><source>Halving the paper</source><translation>Das Papier halbieren</translation></message>
    <message><source>A fold at most halves the paper. This target is an eighth of the sheet, so each of the three folds must halve it.</source><translation>Eine Faltung halbiert das Papier höchstens. Dieses Ziel ist ein Achtel des Blatts, also muss jede der drei Faltungen es halbieren.</translation></message>
    <message><source>Four times the target is left, and two folds. Halve it again.</source><translation>Das Vierfache des Ziels ist übrig, und zwei Faltungen. Halbiere noch einmal.</translation></message>
    <message><source>Twice the target is left. The diagonal halves it once more.</source><translation>Das Doppelte des Ziels ist übrig. Die Diagonale halbiert es ein letztes Mal.</translation></message>
    <message><source>Keeping the length</source><translation>Die Länge bewahren</translation></message>
    <message><source>No fold makes the paper longer. This target runs from corner to corner, so leave those two corners alone.</source><translation>Keine Faltung macht das Papier länger. Dieses Ziel reicht von Ecke zu Ecke, also lass diese beiden Ecken in Ruhe.</translation></message>
    <message><source>The paper still spans the whole target. Narrow it from the other side too.</source><translation>Das Papier reicht noch über das ganze Ziel. Mach es auch von der anderen Seite schmaler.</translation></message>
    <message><source>One fold for two</source><translation>Eine Faltung für zwei</translation></message>
    <message><source>The corners on the right need no folds of their own. Make the large fold first, and it takes them along.</source><translation>Die Ecken rechts brauchen keine eigenen Faltungen. Mach zuerst die große Faltung, sie nimmt sie mit.</translation></message>
    <message><source>Only now trim what is left. The fold goes through both layers at once.</source><translation>Erst jetzt kommt der Rest. Die Faltung geht durch beide Lagen zugleich.</translation></message>
    <message><source>The right order</source><translation>Die richtige Reihenfolge</translation></message>
    <message><source>The right edge looks like the first fold, but its flap must stick out over the slope. So the slope comes first.</source><translation>Die rechte Kante sieht nach der ersten Faltung aus, aber ihre Lasche muss über die Schräge ragen. Also kommt die Schräge zuerst.</translation></message>
    <message><source>Now it is time for that edge. What sticks out is always folded after what it lies over.</source><translation>Jetzt ist diese Kante dran. Was übersteht, wird immer nach dem gefaltet, worüber es ragt.</translation></message>
    <message><source>Saving a flap</source><translation>Eine Lasche aufheben</translation></message>
    <message><source>The shaded corner at the top right is not waste: it will make the tip. Leave it, and fold the slope.</source><translation>Die dunkle Ecke oben rechts ist kein Abfall: Aus ihr wird die Spitze. Lass sie stehen und falte die Schräge.</translation></message>
    <message><source>Fold the top down, and that corner lands where nothing else could.</source><translation>Falte den oberen Teil nach unten, und die Ecke landet dort, wo sonst nichts hinkommt.</translation></message>
    <message><source>Planning the faces</source><translation>Die Seiten planen</translation></message>
    <message><source>The outline allows either order, but the tones do not. The band of the back must be folded in front, and first.</source><translation>Der Umriss erlaubt jede Reihenfolge, die Töne nicht. Der Streifen der Rückseite muss nach vorn gefaltet werden, und zwar zuerst.</translation></message>
    <message><source>Every face that shows is right now. A fold behind keeps it so.</source><translation>Jetzt stimmt jede sichtbare Seite. Eine Faltung nach hinten lässt das so.</translation></message>
    <message><source>Counting cells</source><translation>Felder zählen</translation></message>
    <message><source>Count first. Four columns must become three, so fold only one of them over.</source><translation>Zähl zuerst. Aus vier Spalten müssen drei werden, also falte nur eine um.</translation></message>
    <message><source>Four rows must become one in two folds, so each must halve them. Keep the target’s row on top.</source><translation>Aus vier Reihen muss in zwei Faltungen eine werden, also muss jede sie halbieren. Halte die Reihe des Ziels oben.</translation></message>
    <message><source>Halve them once more.</source><translation>Halbiere sie noch einmal.</translation></message>
    <message><source>Keeping a row in sight</source><translation>Eine Reihe sichtbar halten</translation></message>
    <message><source>What a flap covers is gone for good. Find the target’s row in the sheet, and fold so that it lands on top.</source><translation>Was eine Lasche verdeckt, ist für immer weg. Such die Reihe des Ziels im Blatt und falte so, dass sie oben landet.</translation></message>
    <message><source>Put it on top once more. The same goes for columns.</source><translation>Bring sie noch einmal nach oben. Für Spalten gilt dasselbe.</translation></message>
    <message><source>Lining colours up</source><translation>Farben aufreihen</translation></message>
    <message><source>The target’s two colours must end side by side. Fold the left end in, so that the first of them comes near the edge.</source><translation>Die beiden Farben des Ziels müssen nebeneinander enden. Falte das linke Ende ein, damit die erste nah an den Rand kommt.</translation></message>
    <message><source>A flap turns its cells round. This one brings that colour to the very edge.</source><translation>Eine Lasche dreht ihre Felder um. Diese bringt die Farbe ganz an den Rand.</translation></message>
    <message><source>One cell lies between the two. Cover it with the other colour.</source><translation>Ein Feld liegt noch dazwischen. Verdecke es mit der anderen Farbe.</translation></message>
    <message><source>Press the paper and pull it over, until it fills the outline exactly.</source><translation>Fasse das Papier und ziehe es hinüber, bis es den Umriss genau füllt.</translation></message>
    <message><source>Pull a corner to fold along a diagonal.</source><translation>Ziehe an einer Ecke, um diagonal zu falten.</translation></message>
    <message><source>Shaded paper lies outside the outline. Fold it all in.</source><translation>Dunkleres Papier liegt außerhalb des Umrisses. Falte alles hinein.</translation></message>
    <message><source>Another way to fold: drag across the paper from outside, then choose a side.</source><translation>Es geht auch anders: Ziehe von außen über das Papier und wähle eine Seite.</translation></message>
    <message><source>Par is the fewest folds that can do it. Reach it for three stars; undoing costs none.</source><translation>Par ist die kleinste Zahl von Faltungen. Erreich es für drei Sterne; Zurücknehmen kostet keinen.</translation></message>
    <message><source>You can also click the paper, or use the arrow keys. F1 lists them all.</source><translation>Du kannst das Papier auch anklicken oder die Pfeiltasten nehmen. F1 zeigt alles.</translation></message>
    <message><source>Part of the outline has no paper yet. A flap that sticks out can cover it.</source><translation>In einem Teil des Umrisses fehlt noch Papier. Eine überstehende Lasche kann ihn bedecken.</translation></message>
    <message><source>Make the target: pull one end over, to where it should land.</source><translation>Falte das Ziel: Zieh ein Ende dorthin, wo es landen soll.</translation></message>
    <message><source>Between equal sides, you choose which one ends on top.</source><translation>Bei gleich großen Seiten wählst du, welche oben landet.</translation></message>
    <message><source>You can also click a line between two cells. Point at it to see the result first.</source><translation>Du kannst auch eine Linie zwischen zwei Feldern anklicken. Zeig darauf, um erst das Ergebnis zu sehen.</translation></message>
    <message><source>A flap lands mirrored, and hides what it covers.</source><translation>Eine Klappe landet gespiegelt und verdeckt, was unter ihr liegt.</translation></message>
    <message><source>To keep track, click the ring beside a row or a column to mark it.</source><translation>Für den Überblick: Ein Klick auf den Ring neben einer Reihe oder Spalte markiert sie.</translation></message>
    <message><source>Stuck? Guess which edge was the last crease, and work backwards from there.</source><translation>Kommst du nicht weiter? Rate, welche Kante die letzte Faltlinie war, und denk von dort rückwärts.</translation></message>
    <message><source>The paper’s back has another tone. Fold the edge over, so that the back shows.</source><translation>Die Rückseite des Papiers hat eine andere Farbe. Falte den Rand um, damit sie sich zeigt.</translation></message>
    <message><source>Now pull the paper over. The flap swings under, out of sight.</source><translation>Zieh jetzt das Papier herüber. Die Lasche schwingt darunter und verschwindet.</translation></message>
    <message><source>A rim marks where the wrong face shows, in the tone that belongs there.</source><translation>Ein Rand zeigt, wo die falsche Seite oben liegt, in dem Ton, der dorthin gehört.</translation></message>
    <message><source>B switches between in front and behind. So does Shift, while you hold it.</source><translation>B wechselt zwischen vorn und hinten. Umschalt auch, solange du es hältst.</translation></message>
    <message><source>The striped paper is to be lost. Fold so that its edges meet on one line, and one cut takes it.</source><translation>Das gestreifte Papier soll weg. Falte so, dass seine Kanten auf einer Linie liegen, dann genügt ein Schnitt.</translation></message>
    <message><source>Look for a mirror in the pattern, and fold along it.</source><translation>Suche eine Spiegelachse im Muster und falte an ihr entlang.</translation></message>
    <message><source>A fold may not lay plain paper on striped. Each kind must land on its own.</source><translation>Einfarbiges Papier darf nicht auf gestreiftem landen. Gleiches muss auf Gleiches.</translation></message>
    <message><source>A mirror can be diagonal. Pull a corner.</source><translation>Eine Spiegelachse kann auch diagonal sein. Ziehe an einer Ecke.</translation></message>
    <message><source>These edges lie on four lines. Fold until they all lie on one.</source><translation>Diese Kanten liegen auf vier Linien. Falte, bis alle auf einer liegen.</translation></message>
    <message><source>When no mirror is left, crease through a corner to bring its two edges together.</source><translation>Ist keine Spiegelachse mehr da, falte durch eine Ecke, damit ihre beiden Kanten zusammenkommen.</translation></message>
    <message><source>A hole is cut like any other edge. Fold through its middle.</source><translation>Ein Loch wird geschnitten wie jede andere Kante. Falte durch seine Mitte.</translation></message>
    <message><source>Not every fold halves the paper. Crease where a zigzag turns.</source><translation>Nicht jede Faltung halbiert das Papier. Falte dort, wo ein Zickzack abknickt.</translation></message>
    <message><source>The fold that leaves the least paper is not always the best.</source><translation>Die Faltung, die am wenigsten Papier übrig lässt, ist nicht immer die beste.</translation></message>
    <message><source>Lay the holes on one another, and then fold them as one.</source><translation>Lege die Löcher aufeinander und falte sie dann wie eines.</translation></message>
    <message><source>With no mirror in sight, fold one arm onto the other, or tuck spare paper away.</source><translation>Ist keine Spiegelachse zu sehen, falte einen Arm auf den anderen oder klappe übriges Papier weg.</translation></message>
</context>
</TS>
