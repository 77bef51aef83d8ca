# Model-written starter scenes: making and listening to music.
- title: Learning Guitar @ Your First Three Chords
  context: acoustic guitars and practice aids for beginners
  departments: [music, books]
  not: [bass, sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - acoustic guitar / classical guitar / dreadnought guitar / acoustic electric guitar
    - {kind: guitar pick / plectrum / celluloid pick, not: [necklace, earring, keychain, punch]}
    - {kind: capo, not: [da capo, banjo, ukulele, mandolin]}
    - {kind: guitar tuner / clip on tuner / chromatic tuner, not: [peg, machine, locking, tuning key]}
    - acoustic guitar string / classical guitar string / guitar string
    - {kind: guitar strap, not: [hero, wii]}
    - guitar stand
    - guitar gig bag / guitar case / guitar bag
    - guitar chord chart / guitar chord book
    - guitar method / guitar songbook / guitar book
    - {kind: metronome, not: [running, swimming]}
    - guitar foot stool / guitar footrest
    - pick holder
    - guitar wall hanger / guitar hanger
    - {kind: guitar slide, not: [switch]}
    - guitar string winder / string winder
    - guitar finger exerciser / guitar finger trainer
    - {kind: music stand, not: [conductor, marching]}
    - guitar polish / guitar cloth
- title: Garage Band Practice @ Turn It Up
  context: electric guitars, amplifiers and effects for rehearsal
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: electric guitar, not: [miniature, ornament]}
    - {kind: bass guitar / electric bass, not: [upright, miniature]}
    - guitar amp / guitar amplifier / combo amp / combo amplifier / amp head
    - bass amp / bass amplifier
    - {kind: effects pedal / distortion pedal / overdrive pedal / guitar pedal / delay pedal / wah pedal / fuzz pedal / reverb pedal / chorus pedal / effects processor, not: [enclosure, diy]}
    - {kind: pedalboard / pedal board, not: [organ]}
    - instrument cable / guitar cable / guitar lead
    - {kind: patch cable, not: [ethernet, cat6, cat5e, network, fiber, eurorack, modular, rj45]}
    - pedal power supply
    - electric guitar string
    - drum set / drum kit
    - {kind: dynamic microphone / vocal microphone, not: [karaoke, podcast, usb, gaming]}
    - guitar strap
    - amp stand
    - guitar pick / plectrum
    - {kind: bass string, not: [upright, double]}
    - drumstick / drum stick
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - guitar speaker cabinet / guitar cabinet
    - {kind: footswitch, not: [tattoo, industrial, sewing, transcription, 3pdt]}
    - {kind: tuner pedal / guitar tuner, not: [peg, machine, locking, tuning key]}
    - guitar stand
- title: The Guitar Workbench @ Restring, Set Up, Shine
  context: guitar maintenance tools and replacement parts
  departments: [music]
  kinds:
    - guitar string
    - {kind: string winder / peg winder / string cutter, not: [kite, violin, tennis]}
    - guitar polish / guitar cleaner
    - fretboard oil / fretboard conditioner / guitar lemon oil
    - action gauge / action ruler
    - {kind: fret file / nut file, not: [nail]}
    - truss rod wrench
    - guitar neck rest
    - bridge pin
    - {kind: guitar tuning peg / machine head / tuning machine / tuning key, not: [drum, violin, cello, ukulele, banjo, mandolin, piano, harp]}
    - {kind: guitar pickup / humbucker / single coil pickup / bridge pickup / neck pickup, not: [violin, ukulele, banjo]}
    - {kind: pickguard / pick guard / scratchplate, not: [mandolin, ukulele]}
    - guitar humidifier
    - {kind: strap lock / strap button, not: [child, luggage, cabinet]}
    - guitar knob / speed knob
    - guitar bridge / tremolo bridge
    - guitar nut / guitar saddle
    - guitar potentiometer / guitar pot
    - {kind: output jack / jack plate, not: [speaker, cabinet, wall]}
    - {kind: pickup selector switch / guitar switch, not: [foot, footswitch, pedal]}
    - fret wire
    - tremolo arm / whammy bar
    - guitar neck
- title: Piano Lessons @ A Little Practice Daily
  context: digital pianos and keyboards for learning
  departments: [music, books]
  kinds:
    - {kind: digital piano / keyboard piano / portable keyboard / electronic keyboard / 61 key keyboard / 88 key keyboard / stage piano, not: [thumb, sonata, concerto, bluetooth, computer]}
    - piano bench / piano stool / keyboard bench
    - {kind: keyboard stand / piano stand, not: [computer, laptop, desk, tier]}
    - sustain pedal / damper pedal
    - metronome
    - piano lesson book / piano method / piano book / piano course
    - piano sheet music
    - piano key sticker / piano note label
    - {kind: piano lamp / music stand light, not: [orchestra]}
    - {kind: piano cover, not: [thumb, kalimba]}
    - manuscript paper / staff paper
    - music flash card
    - music page holder / music book clip
    - {kind: keyboard gig bag / keyboard case, not: [computer, tablet, ipad, mechanical, logitech, laptop, midi]}
    - music stand
    - keyboard power supply / keyboard power adapter
    - music theory book
    - piano chord chart
- title: Behind the Drums @ Keep the Beat
  context: drum kits, cymbals and drum hardware
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: drum set / drum kit / drumset / shell pack / electronic drum, not: [bongo, conga, tongue, brake, miniature]}
    - {kind: drumstick / drum stick, not: [chicken, turkey]}
    - {kind: practice pad / drum pad, not: [midi, controller, marching]}
    - {kind: snare drum, not: [marching]}
    - {kind: cymbal / hi hat, not: [finger, marching, hand, orchestral]}
    - {kind: drum throne / drum stool, not: [garden, ceramic]}
    - {kind: bass drum pedal / kick pedal / drum pedal, not: [cajon, guitar]}
    - {kind: drum head / drumhead / batter head, not: [conga, bongo, djembe, banjo, marching, tambourine]}
    - drum key
    - cymbal stand / hi hat stand
    - drum dampener / drum mute
    - drumstick bag / drum stick bag
    - {kind: drum brush / drum wire brush, not: [sander, burnishing]}
    - drum rug
    - tom drum / floor tom / rack tom
    - {kind: bass drum, not: [marching]}
    - snare stand
    - {kind: cowbell, not: [cheering, noisemaker, sporting]}
    - {kind: cymbal bag / drum bag / drum case, not: [djembe, conga, bongo, tongue, cajon, handpan, marching]}
    - cymbal felt / cymbal sleeve
    - {kind: drum beater, not: [shaman, bodhran, marching]}
    - {kind: snare wire, not: [trap, trapping]}
    - drum clamp / tom holder
- title: Recording at Home @ Capture the Perfect Take
  context: home recording studio microphones and monitoring
  departments: [music, electronics]
  kinds:
    - {kind: audio interface / recording interface, not: [car, intercom]}
    - {kind: condenser microphone / condenser mic / studio microphone / ribbon microphone / usb microphone, not: [camera, conference, lavalier, gooseneck, karaoke, gaming, headset]}
    - {kind: studio monitor, not: [video, hdmi]}
    - studio headphones / monitor headphones
    - pop filter
    - microphone stand / mic stand
    - xlr cable / microphone cable / mic cable
    - acoustic panel / acoustic foam / studio foam
    - isolation shield / reflection filter
    - {kind: microphone shock mount / shock mount / shockmount, not: [camera, shotgun, dslr]}
    - microphone preamp / mic preamp
    - monitor isolation pad
    - bass trap
    - {kind: multitrack recorder / digital recorder, not: [voice, dictation, video, spy, dvr]}
    - {kind: headphone amplifier / headphone amp, not: [portable, guitar, hearing, bluetooth]}
    - {kind: audio mixer / usb mixer, not: [dj, karaoke, powered, gaming]}
    - recording software / daw software
    - midi keyboard / midi controller
    - {kind: dynamic microphone / instrument microphone, not: [karaoke, wireless, paging]}
    - {kind: trs cable, not: [car, iphone, camera]}
    - studio monitor stand
    - studio rack / studio desk
- title: Making Beats @ From Loop to Track
  context: synthesizers, samplers and music production controllers
  departments: [music, electronics]
  kinds:
    - {kind: midi keyboard / midi controller / keyboard controller, not: [foot, footswitch, lighting, wind]}
    - drum machine / groovebox / beat machine
    - {kind: synthesizer / synth, not: [cd, album, greatest]}
    - {kind: sampler, not: [pick, reed, string, cd, vinyl, album, label, various, tea, coffee, stitch, guitar]}
    - {kind: pad controller / drum pad, not: [practice, mute, silencer, game, dampener]}
    - {kind: sequencer, not: [power, furnace, relay]}
    - music production software / daw software
    - midi cable
    - midi interface
    - studio headphones / monitor headphones
    - audio interface
    - eurorack module
    - trs cable
    - studio monitor
    - {kind: keyboard stand, not: [computer, desk]}
    - sample library / virtual instrument
    - {kind: sustain pedal / expression pedal, not: [guitar, wah]}
    - {kind: control surface, not: [lighting, dmx]}
    - keyboard workstation / music workstation
- title: Starting a Podcast @ Find Your Voice
  context: podcast microphones and voice recording equipment
  departments: [music, electronics]
  kinds:
    - podcast microphone / broadcast microphone
    - {kind: usb microphone / usb mic, not: [karaoke, conference, measurement, singing, rock band]}
    - microphone boom arm / mic arm / scissor arm stand
    - podcast mixer / podcast console / usb mixer
    - pop filter
    - closed back headphones / monitor headphones / studio headphones
    - {kind: voice recorder / portable audio recorder / digital recorder, not: [spy, hidden, video, dvr, cassette, call]}
    - {kind: desktop microphone stand / desk mic stand, not: [drum, kick]}
    - {kind: microphone windscreen / foam mic cover / mic windscreen / foam windscreen, not: [headset, camera, shotgun, furry, gopro, aviation]}
    - {kind: headphone splitter, not: [gaming, ps4, lightning]}
    - xlr cable / microphone cable / mic cable
    - on air sign
    - {kind: lavalier microphone, not: [bodypack, amplifier, teacher]}
    - {kind: audio interface, not: [car, guitar]}
    - {kind: shock mount / shockmount, not: [camera, shotgun, dslr, drum]}
    - {kind: dynamic microphone, not: [karaoke, drum, snare, instrument, harmonica, paging]}
- title: In the DJ Booth @ Keep the Floor Moving
  context: dj decks, mixers and dance floor lighting
  departments: [music, electronics]
  kinds:
    - dj controller
    - dj mixer
    - dj turntable / direct drive turntable
    - dj headphones
    - {kind: dj speaker / powered pa speaker / pa speaker / powered speaker, not: [bookshelf, computer, ceiling, horn, megaphone, studio]}
    - dj laptop stand
    - slipmat / slip mat
    - {kind: dj light / moving head light / stage light / disco light / effect light, not: [bulb, bathtub, pool, car, night light]}
    - {kind: fog machine / smoke machine / fogger / haze machine, not: [insect, mosquito, disinfectant, sanitizer, leak, evap, reptile, pond, cocktail]}
    - dj facade / dj table
    - {kind: dj case / flight case / dj bag, not: [guitar, drum, pedal, tv, microphone]}
    - {kind: disco ball / mirror ball, not: [ornament, earring, cake, cup, keychain, planter, balloon, car]}
    - {kind: rca cable, not: [car, video, composite, component, av]}
    - {kind: strobe light, not: [emergency, warning, camera, truck, vehicle, beacon, alarm, drone, studio, bike]}
    - {kind: laser light / laser show, not: [christmas, garden, outdoor, galaxy, pointer, bike, star]}
    - dmx controller
    - dmx cable
    - {kind: par light / par can / wash light, not: [bulb, flood, wall washer, landscape]}
    - {kind: lighting stand / lighting truss, not: [photography, photo, ring, studio, softbox]}
    - dj cartridge / dj stylus
    - dj media player / dj cd player
    - {kind: powered subwoofer, not: [home, car, underseat, seat, truck, theater, marine, studio]}
- title: Playing a Live Gig @ Soundcheck to Encore
  context: live sound and stage equipment
  departments: [music, electronics]
  kinds:
    - {kind: pa speaker / pa system / powered speaker / loudspeaker, not: [bookshelf, home, ceiling, horn, siren, cb, megaphone, computer, studio, wall, teacher, karaoke]}
    - {kind: audio mixer / mixing console / channel mixer / powered mixer, not: [podcast, gaming, streaming, karaoke, dj]}
    - {kind: vocal microphone / dynamic microphone / handheld microphone, not: [karaoke, podcast, usb, gaming, recording]}
    - {kind: wireless microphone system / wireless microphone / wireless mic, not: [iphone, camera, dslr, vlog, youtube, conference, teacher, kids]}
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - stage monitor / floor monitor
    - {kind: in ear monitor, not: [gaming]}
    - di box / direct box
    - xlr cable / microphone cable / mic cable
    - speakon cable
    - {kind: tripod speaker stand / speaker stand, not: [bookshelf, surround, desktop, sonos, satellite, studio, theater]}
    - stage light / par light / par can
    - {kind: snake cable / stage box / audio snake / xlr snake, not: [drain, endoscope]}
    - gaffer tape / gaffers tape
    - guitar wireless system
    - {kind: power amplifier / power amp, not: [car, home, headphone, board, module, marine, rf, ham]}
    - instrument cable / guitar cable
    - {kind: microphone clip / mic clip, not: [lavalier, lapel, tie]}
    - rack case / road case
    - {kind: power conditioner, not: [theater, home]}
    - pa subwoofer
    - {kind: graphic equalizer, not: [car, home]}
    - guitar stand
- title: Joining the Orchestra @ From Rehearsal to Recital
  context: band and orchestra instruments for students
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, orchestral, trio, suite, opus, works, vol, score]
  kinds:
    - {kind: violin, not: [electric, miniature, ornament]}
    - {kind: cello, not: [electric, miniature, ornament]}
    - {kind: flute, not: [bamboo, pan, native, nose, champagne, irish, dizi, bansuri, ocarina, wooden, slide]}
    - clarinet
    - {kind: trumpet, not: [ear, call, voluntary, miniature, ornament, cavalry, air horn]}
    - {kind: saxophone / alto sax / tenor sax, not: [pocket, mini, miniature, digital]}
    - trombone
    - music stand
    - {kind: rosin, not: [baseball, bowling, solder, flux, dance]}
    - {kind: shoulder rest, not: [phone, telephone]}
    - clarinet reed / saxophone reed / sax reed / oboe reed
    - valve oil / slide oil / key oil
    - cork grease
    - violin bow / cello bow / viola bow
    - music folder
    - {kind: trumpet mouthpiece / mouthpiece, not: [shofar, didgeridoo, melodica, hookah, bugle]}
    - {kind: viola, not: [da gamba]}
    - french horn
    - oboe
    - violin string / viola string / cello string
    - violin case / viola case / cello case
    - {kind: ligature, not: [dental, orthodontic]}
    - trumpet mute / trombone mute
    - saxophone strap / sax strap
    - clarinet swab / saxophone swab / flute cleaning rod
    - metronome
- title: The Acoustic Jam @ Everyone Plays Along
  context: folk instruments and hand percussion
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, songs, favorites, tunes, vol]
  kinds:
    - {kind: ukulele / uke, not: [miniature, ornament]}
    - {kind: harmonica, not: [necklace, keychain]}
    - banjo
    - {kind: mandolin, not: [slicer, vegetable, miniature]}
    - cajon
    - djembe
    - bongo
    - {kind: tambourine, not: [hi hat, mountable]}
    - egg shaker / maraca / percussion shaker
    - kalimba / thumb piano
    - tin whistle / penny whistle
    - {kind: accordion / concertina, not: [folder, file, door]}
    - {kind: acoustic guitar, not: [miniature, ornament]}
    - kazoo
    - conga
    - {kind: hand drum / frame drum / bodhran, not: [shaman, sander]}
    - claves
    - melodica
    - ocarina
    - dulcimer
    - tongue drum / handpan
    - ukulele string / banjo string / mandolin string
    - {kind: capo, not: [da capo]}
    - finger pick / thumb pick
- title: Spinning Vinyl @ Drop the Needle
  context: turntables, records and hi-fi listening
  departments: [electronics, music, home]
  kinds:
    - {kind: record player / turntable, not: [cake, susan, microwave, display, organizer, cabinet, spice, pottery, painting, photography, miniature]}
    - {kind: vinyl record / vinyl lp, not: [clock, coaster, blank, decor, decoration, serato, control]}
    - {kind: bookshelf speaker, not: [surround, computer]}
    - phono preamp / phono preamplifier / phono stage
    - record brush / record cleaning kit / record cleaner
    - record sleeve / lp sleeve
    - {kind: record crate / record storage / record case, not: [medical, health, file]}
    - phono cartridge / turntable cartridge
    - {kind: turntable stylus / turntable needle / replacement stylus, not: [tablet, touch, pen]}
    - turntable mat / slipmat / platter mat
    - {kind: stereo receiver / integrated amplifier, not: [car, marine, din, motorcycle, board]}
    - {kind: record weight / record clamp, not: [log, journal]}
    - record player stand
    - {kind: record frame, not: [certificate]}
    - {kind: turntable belt, not: [microwave, cassette]}
    - headshell
    - stylus cleaner / stylus brush
    - tracking force gauge / stylus gauge
    - {kind: rca cable, not: [car, video, composite, component, av]}
    - 45 rpm adapter
- title: Lost in the Music @ Hear Every Detail
  context: headphones and portable hi-fi audio players
  departments: [electronics, music]
  not: [gaming, kids, car]
  kinds:
    - {kind: over ear headphones / headphones, not: [tv, call center, aviation, detector, bulk, classroom, shooting]}
    - {kind: wireless earbud / earbud, not: [translator, hearing, tv, trucker]}
    - {kind: in ear monitor / wired earphones / earphone, not: [transmitter, bodypack, surveillance, walkie, bulk, classroom]}
    - {kind: mp3 player / digital audio player / music player / ipod, not: [module, board, voice recorder, bible]}
    - {kind: headphone amplifier / headphone amp, not: [guitar, bass, hearing, channel, rack]}
    - {kind: usb dac / dac, not: [sfp, twinax, board, module]}
    - {kind: bluetooth speaker / portable speaker / wireless speaker, not: [helmet, conference, visor, pa, marine, ceiling, voice amplifier]}
    - {kind: cd player, not: [dj, marine, din, dvd]}
    - headphone stand
    - headphone case
    - {kind: headphone cable / aux cable / headphone extension cable, not: [aviation, helmet, xbox]}
    - {kind: ear tip / eartip, not: [stethoscope, hearing, otoscope, radio, surveillance]}
    - {kind: bluetooth audio receiver / bluetooth receiver, not: [marine, din, theater, board, module]}
    - network streamer / music streamer
    - {kind: ear pad / earpad / ear cushion, not: [helmet, aviation, shooting, earmuff, glasses, mask, plantronics]}
    - {kind: headphone adapter / headphone splitter, not: [airplane, aviation, xbox, ps4]}
    - boombox
    - mp3 player case / ipod case
    - speaker dock
    - {kind: stereo system / shelf system, not: [marine, motorcycle, utv, golf, boat]}
