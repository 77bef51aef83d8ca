# Model-written starter scenes: making and listening to music.
- title: Learning Guitar @ Your First Three Chords
  context: acoustic guitars and practice aids for beginners
  departments: [music, books]
  not: [bass, sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: acoustic guitar / classical guitar / dreadnought guitar / acoustic electric guitar, doubt: 1, not: [twelve string, miniature]}
    - {kind: guitar pick / plectrum / celluloid pick, not: [necklace, earring, keychain, punch, bracelet, pendant, cufflink, display]}
    - {kind: capo, not: [da capo, banjo, ukulele, mandolin]}
    - {kind: guitar tuner / clip on tuner / chromatic tuner, not: [peg, machine, locking, tuning key]}
    - {kind: acoustic guitar string / classical guitar string / guitar string, doubt: 1, not: [twelve, resonator, resophonic, baritone, pedal steel, lap steel]}
    - {kind: guitar strap, not: [hero, wii]}
    - {kind: guitar stand, not: [rack, amp]}
    - {kind: guitar gig bag / guitar case / guitar bag, doubt: 1, not: [flight, display, pedal]}
    - guitar chord chart / guitar chord book
    - {kind: guitar method / guitar songbook / guitar book, doubt: 1, not: [advanced, repair, history, building, price guide]}
    - {kind: metronome, not: [running, swimming]}
    - guitar foot stool / guitar footrest
    - {kind: pick holder, not: [tooth, toothpick, necklace]}
    - {kind: guitar wall hanger / guitar hanger, doubt: 2}
    - {kind: guitar slide, doubt: 4, not: [switch]}
    - guitar string winder / string winder
    - guitar finger exerciser / guitar finger trainer
    - {kind: music stand, doubt: 1, not: [conductor, marching]}
    - {kind: guitar polish / guitar cloth, doubt: 1}
- title: Garage Band Practice @ Turn It Up
  context: electric guitars, amplifiers and effects for rehearsal
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: electric guitar, not: [miniature, ornament, diy, unfinished, lap steel]}
    - {kind: bass guitar / electric bass, not: [upright, miniature]}
    - {kind: guitar amp / guitar amplifier / combo amp / combo amplifier / amp head, doubt: 1}
    - {kind: bass amp / bass amplifier, not: [car, subwoofer, monoblock]}
    - {kind: effects pedal / distortion pedal / overdrive pedal / guitar pedal / delay pedal / wah pedal / fuzz pedal / reverb pedal / chorus pedal / effects processor, not: [enclosure, diy]}
    - {kind: pedalboard / pedal board, not: [organ]}
    - instrument cable / guitar cable / guitar lead
    - {kind: guitar patch cable / pedal patch cable / instrument patch cable / pedalboard patch cable, not: [ethernet, cat6, cat5e, network, fiber, eurorack, modular, rj45]}
    - pedal power supply
    - electric guitar string
    - {kind: drum set / drum kit, doubt: 1, not: [bongo, conga, tongue, brake, toner, printer, imaging, toddler, marching]}
    - {kind: dynamic microphone / vocal microphone, not: [karaoke, podcast, usb, gaming, paging, gooseneck, cb, camera]}
    - {kind: guitar strap, not: [hero, wii, ukulele]}
    - amp stand
    - {kind: guitar pick / plectrum, not: [necklace, earring, punch, bracelet]}
    - {kind: bass string, not: [upright, double]}
    - {kind: drumstick / drum stick, not: [chicken, turkey, marching, timpani]}
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - guitar speaker cabinet / guitar cabinet
    - {kind: amp footswitch / guitar footswitch / amplifier footswitch, doubt: 1, not: [tattoo, industrial, sewing, transcription, 3pdt]}
    - {kind: tuner pedal / guitar tuner, not: [peg, machine, locking, tuning key]}
    - guitar stand
- title: The Guitar Workbench @ Restring, Set Up, Shine
  context: guitar maintenance tools and replacement parts
  departments: [music]
  kinds:
    - {kind: guitar string, not: [bracelet, jewelry]}
    - {kind: string winder / peg winder / string cutter, not: [kite, violin, tennis]}
    - guitar polish / guitar cleaner
    - fretboard oil / fretboard conditioner / guitar lemon oil
    - action gauge / action ruler
    - {kind: fret file / nut file, not: [nail]}
    - truss rod wrench
    - guitar neck rest
    - {kind: bridge pin, not: [dental]}
    - {kind: guitar tuning peg / guitar machine head / guitar tuning machine / guitar tuning key / locking tuner, doubt: 1, not: [drum, violin, cello, ukulele, banjo, mandolin, piano, harp]}
    - {kind: guitar pickup / humbucker / single coil pickup / bridge pickup / neck pickup, doubt: 1, not: [violin, ukulele, banjo]}
    - {kind: pickguard / pick guard / scratchplate, doubt: 1, not: [mandolin, ukulele]}
    - {kind: guitar humidifier, doubt: 1}
    - {kind: strap lock / strap button, doubt: 1, not: [child, luggage, cabinet, ratchet, bike, cable, baby]}
    - {kind: guitar knob / speed knob, not: [amp, amplifier, pedal]}
    - guitar bridge / tremolo bridge
    - guitar nut / guitar saddle
    - guitar potentiometer / guitar pot
    - {kind: guitar output jack / guitar jack plate / guitar input jack / guitar jack socket, doubt: 1, not: [speaker, cabinet, wall]}
    - {kind: pickup selector switch / guitar switch, not: [foot, footswitch, pedal]}
    - fret wire
    - tremolo arm / whammy bar
    - guitar neck
- title: Piano Lessons @ A Little Practice Daily
  context: digital pianos and keyboards for learning
  departments: [music, books]
  kinds:
    - {kind: digital piano / keyboard piano / portable keyboard / electronic keyboard / 61 key keyboard / 88 key keyboard / stage piano, doubt: 1, not: [thumb, sonata, concerto, bluetooth, computer, roll up, midi controller, typing, usb wired, mechanical, gaming]}
    - piano bench / piano stool / keyboard bench
    - {kind: keyboard stand / piano stand, not: [computer, laptop, desk, tier, tablet, ipad, tray, monitor, mouse]}
    - sustain pedal / damper pedal
    - {kind: metronome, not: [running, swimming]}
    - {kind: piano lesson book / piano method / piano book / piano course, not: [tuning, repair, novel]}
    - {kind: piano sheet music, doubt: 1}
    - piano key sticker / piano note label
    - {kind: piano lamp / music stand light, not: [orchestra]}
    - {kind: piano cover, doubt: 2, not: [thumb, kalimba]}
    - {kind: manuscript paper / staff paper, doubt: 1}
    - {kind: music flash card, doubt: 1}
    - {kind: music page holder / music book clip, doubt: 1}
    - {kind: keyboard gig bag / piano keyboard case / 61 key keyboard case / 88 key keyboard case, doubt: 3, not: [computer, tablet, ipad, mechanical, logitech, laptop, midi]}
    - {kind: music stand, doubt: 4, not: [conductor, marching]}
    - {kind: keyboard power supply / keyboard power adapter, doubt: 1, not: [computer, laptop, mouse]}
    - {kind: music theory book, doubt: 2}
    - piano chord chart
- title: Behind the Drums @ Keep the Beat
  context: drum kits, cymbals and drum hardware
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album]
  kinds:
    - {kind: drum set / drum kit / drumset / shell pack / electronic drum, not: [bongo, conga, tongue, brake, miniature, toner, printer, imaging, sanding, sander]}
    - {kind: drumstick / drum stick, not: [chicken, turkey, marching, timpani, taiko, tongue]}
    - {kind: practice pad / drum pad, not: [midi, controller, marching]}
    - {kind: snare drum, not: [marching]}
    - {kind: cymbal / hi hat, not: [finger, marching, hand, orchestral, tingsha, meditation, monkey]}
    - {kind: drum throne / drum stool, not: [garden, ceramic]}
    - {kind: bass drum pedal / kick pedal / drum pedal, not: [cajon, guitar]}
    - {kind: drum head / drumhead / batter head, not: [conga, bongo, djembe, banjo, marching, tambourine]}
    - {kind: drum key, not: [keychain]}
    - cymbal stand / hi hat stand
    - drum dampener / drum mute
    - drumstick bag / drum stick bag
    - {kind: drum brush / drum wire brush, not: [sander, burnishing, dryer, washer, cleaning]}
    - drum rug
    - tom drum / floor tom / rack tom
    - {kind: bass drum, not: [marching, concert]}
    - snare stand
    - {kind: cowbell, doubt: 1, not: [cheering, noisemaker, sporting, cheer, stadium, christmas, decor, cattle]}
    - {kind: cymbal bag / drum bag / drum case, not: [djembe, conga, bongo, tongue, cajon, handpan, marching]}
    - cymbal felt / cymbal sleeve
    - {kind: drum beater, not: [shaman, bodhran, marching, tongue, gong, concert]}
    - {kind: snare wire, not: [trap, trapping]}
    - drum clamp / tom holder
    - {kind: drum module / drum trigger, doubt: 1, not: [printer, toner, imaging]}
    - {kind: drum rack, doubt: 1, not: [gallon, barrel, storage]}
- title: Recording at Home @ Capture the Perfect Take
  context: home recording studio microphones and monitoring
  departments: [music, electronics]
  kinds:
    - {kind: audio interface / recording interface, not: [car, intercom, dj]}
    - {kind: condenser microphone / condenser mic / studio microphone / ribbon microphone / usb microphone, not: [camera, conference, lavalier, gooseneck, karaoke, gaming, headset, video, camcorder, dslr, shotgun, skype, voip, electret, lapel, boundary, measurement]}
    - {kind: studio monitor, not: [video, hdmi, camera, broadcast]}
    - {kind: studio headphones / monitor headphones, not: [wireless, bluetooth]}
    - pop filter
    - {kind: microphone stand / mic stand, doubt: 1}
    - {kind: xlr cable, not: [camcorder, dmx, camera]}
    - {kind: acoustic panel / acoustic foam / studio foam, not: [slat, office]}
    - isolation shield / reflection filter
    - {kind: microphone shock mount / shock mount / shockmount, not: [camera, shotgun, dslr, truck, suspension, strut, atv]}
    - microphone preamp / mic preamp
    - monitor isolation pad
    - bass trap
    - {kind: multitrack recorder / multi track recorder / track digital recorder / handheld audio recorder, doubt: 1, not: [voice, dictation, video, spy, dvr]}
    - {kind: studio headphone amplifier / channel headphone amplifier / channel headphone amp / headphone distribution amplifier, doubt: 1, not: [guitar, hearing, bluetooth]}
    - {kind: audio mixer / usb mixer, doubt: 1, not: [dj, karaoke, powered, gaming]}
    - {kind: recording software / daw software, not: [screen, video, call]}
    - {kind: midi keyboard / midi controller, doubt: 1}
    - {kind: dynamic microphone / instrument microphone, doubt: 1, not: [karaoke, wireless, paging]}
    - {kind: trs cable, doubt: 1, not: [car, iphone, camera]}
    - studio monitor stand
    - {kind: studio rack / studio desk, doubt: 1}
- title: Making Beats @ From Loop to Track
  context: synthesizers, samplers and music production controllers
  departments: [music, electronics]
  kinds:
    - {kind: midi keyboard / midi controller / keyboard controller, not: [foot, footswitch, lighting, wind]}
    - drum machine / groovebox / beat machine
    - {kind: synthesizer / synth, doubt: 1, not: [cd, album, greatest, guitar, pedal, rf, frequency]}
    - {kind: sampler sequencer / drum sampler / pad sampler / sampling pad / sampler workstation, doubt: 1, not: [pick, reed, string, cd, vinyl, album, label, various, tea, coffee, stitch, guitar]}
    - {kind: pad controller / drum pad, doubt: 1, not: [practice, mute, silencer, game, dampener]}
    - {kind: sequencer, not: [power, furnace, relay, light, led, dna]}
    - music production software / daw software
    - midi cable
    - midi interface
    - {kind: studio headphones / monitor headphones, not: [wireless, bluetooth]}
    - {kind: audio interface, not: [car, dj, intercom]}
    - {kind: eurorack module, doubt: 2}
    - {kind: trs cable, doubt: 2, not: [car, iphone, camera]}
    - {kind: studio monitor, not: [video, hdmi, camera]}
    - {kind: keyboard stand, doubt: 3, not: [computer, desk, laptop, tablet, ipad]}
    - sample library / virtual instrument
    - {kind: sustain pedal / expression pedal, doubt: 4, not: [guitar, wah]}
    - {kind: control surface, doubt: 2, not: [lighting, dmx]}
    - {kind: keyboard workstation / music workstation, doubt: 1, not: [computer, desk, tray]}
- title: Starting a Podcast @ Find Your Voice
  context: podcast microphones and voice recording equipment
  departments: [music, electronics]
  kinds:
    - podcast microphone / broadcast microphone
    - {kind: usb microphone / usb mic, not: [karaoke, conference, measurement, singing, rock band, wii, xbox, ps3]}
    - microphone boom arm / mic arm / scissor arm stand
    - {kind: podcast mixer / podcast console / usb mixer, doubt: 2}
    - pop filter
    - {kind: closed back headphones / monitor headphones / studio headphones, doubt: 1, not: [noise cancelling, wireless, bluetooth]}
    - {kind: voice recorder / portable audio recorder / digital recorder, doubt: 3, not: [spy, hidden, video, dvr, cassette, call, dictation, transcription, pen, watch, telephone]}
    - {kind: desktop microphone stand / desk mic stand, not: [drum, kick]}
    - {kind: microphone windscreen / foam mic cover / mic windscreen / foam windscreen, doubt: 2, not: [headset, camera, shotgun, furry, gopro, aviation]}
    - {kind: headphone splitter, doubt: 2, not: [gaming, ps4, lightning]}
    - {kind: xlr cable, doubt: 1, not: [camcorder, dmx, camera]}
    - {kind: on air sign, doubt: 2}
    - {kind: lavalier microphone, doubt: 2, not: [bodypack, amplifier, teacher]}
    - {kind: audio interface, doubt: 1, not: [car, guitar, dj, intercom]}
    - {kind: shock mount / shockmount, not: [camera, shotgun, dslr, drum, truck, suspension, strut, atv]}
    - {kind: dynamic microphone, doubt: 2, not: [karaoke, drum, snare, instrument, harmonica, paging, cb, wireless, gooseneck]}
- title: In the DJ Booth @ Keep the Floor Moving
  context: dj decks, mixers and dance floor lighting
  departments: [music, electronics]
  kinds:
    - dj controller
    - dj mixer
    - {kind: dj turntable / direct drive turntable, doubt: 1}
    - dj headphones
    - {kind: dj speaker / powered pa speaker / pa speaker, doubt: 1, not: [bookshelf, computer, ceiling, horn, megaphone, studio, cb, wall, desktop]}
    - dj laptop stand
    - {kind: slipmat / turntable slip mat / dj slip mat, doubt: 1, not: [bath, rug, shower]}
    - {kind: dj light / moving head light / stage light / disco light / effect light, not: [bulb, bathtub, pool, car, night light]}
    - {kind: fog machine / smoke machine / haze machine, doubt: 1, not: [insect, mosquito, disinfectant, sanitizer, leak, evap, reptile, pond, cocktail, halloween, mist maker]}
    - dj facade / dj table
    - {kind: dj case / dj bag / dj flight case / mixer flight case / turntable flight case, doubt: 1, not: [guitar, drum, pedal, tv, microphone]}
    - {kind: disco ball / mirror ball, doubt: 2, not: [ornament, earring, cake, cup, keychain, planter, balloon, car]}
    - {kind: dj rca cable / turntable rca cable / rca to xlr cable, doubt: 2, not: [car, video, composite, component, av]}
    - {kind: strobe light, doubt: 2, not: [emergency, warning, camera, truck, vehicle, beacon, alarm, drone, studio, bike, halloween, marine, rescue, flash, photography, timing, safety]}
    - {kind: laser light / laser show, doubt: 1, not: [christmas, garden, outdoor, galaxy, pointer, bike, star, level, sight, therapy, cat]}
    - {kind: dmx controller, doubt: 1}
    - dmx cable
    - {kind: par light / par can / wash light, doubt: 1, not: [bulb, flood, wall washer, landscape]}
    - {kind: dj lighting stand / lighting truss / stage lighting stand / dj light stand, doubt: 1, not: [photography, photo, ring, studio, softbox]}
    - dj cartridge / dj stylus
    - dj media player / dj cd player
    - {kind: pa subwoofer / dj subwoofer, doubt: 1, not: [home, car, underseat, seat, truck, theater, marine, studio]}
- title: Playing a Live Gig @ Soundcheck to Encore
  context: live sound and stage equipment
  departments: [music, electronics]
  kinds:
    - {kind: pa speaker / pa system / pa loudspeaker / powered loudspeaker, doubt: 1, not: [bookshelf, home, ceiling, horn, siren, cb, megaphone, computer, studio, wall, teacher, karaoke, car, coaxial]}
    - {kind: audio mixer / mixing console / channel mixer / powered mixer, doubt: 1, not: [podcast, gaming, streaming, karaoke, dj]}
    - {kind: vocal microphone / dynamic microphone / handheld microphone, not: [karaoke, podcast, usb, gaming, recording]}
    - {kind: wireless microphone system / wireless mic system / uhf wireless microphone / handheld wireless microphone, doubt: 1, not: [iphone, camera, dslr, vlog, youtube, conference, teacher, kids, karaoke, camcorder, wii, tour guide]}
    - {kind: microphone stand / mic stand, not: [desk, desktop, tabletop, scissor]}
    - {kind: stage monitor / floor monitor, not: [baby, computer, tv]}
    - {kind: in ear monitor system / wireless in ear monitor / stage in ear monitor / musician in ear monitor, doubt: 1, not: [gaming]}
    - {kind: di box / direct box, not: [tv]}
    - {kind: xlr cable, not: [camcorder, camera]}
    - speakon cable
    - {kind: tripod speaker stand / pa speaker stand / dj speaker stand, doubt: 1, not: [bookshelf, surround, desktop, sonos, satellite, studio, theater]}
    - {kind: stage light / par light / par can, doubt: 1, not: [bulb]}
    - {kind: snake cable / stage box / audio snake / xlr snake, not: [drain, endoscope, plumbing, sewer]}
    - gaffer tape / gaffers tape
    - guitar wireless system
    - {kind: professional power amplifier / pa power amplifier / pa amplifier / rack mount power amplifier, doubt: 1, not: [car, home, headphone, board, module, marine, rf, ham, 70v, commercial]}
    - instrument cable / guitar cable
    - {kind: microphone clip / mic clip, not: [lavalier, lapel, tie]}
    - {kind: rack case / road case, doubt: 2, not: [server, network, gun, bike]}
    - {kind: rack power conditioner / rackmount power conditioner, doubt: 1, not: [theater, home]}
    - pa subwoofer
    - {kind: 31 band equalizer / 15 band equalizer / rack graphic equalizer, doubt: 1, not: [car, home, din]}
    - {kind: guitar stand, doubt: 1}
- title: Joining the Orchestra @ From Rehearsal to Recital
  context: band and orchestra instruments for students
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, orchestral, trio, suite, opus, works, vol, score]
  kinds:
    - {kind: violin, doubt: 1, not: [electric, miniature, ornament]}
    - {kind: cello, doubt: 1, not: [electric, miniature, ornament]}
    - {kind: flute, doubt: 1, not: [bamboo, pan, native, nose, champagne, irish, dizi, bansuri, ocarina, wooden, slide, glass, toasting, end mill, drill]}
    - clarinet
    - {kind: trumpet, doubt: 1, not: [ear, call, voluntary, miniature, ornament, cavalry, air horn, pocket, plastic, marching, vine]}
    - {kind: saxophone / alto sax / tenor sax, doubt: 3, not: [pocket, mini, miniature, digital]}
    - {kind: trombone, not: [marching, miniature]}
    - {kind: music stand, doubt: 1}
    - {kind: rosin, not: [baseball, bowling, solder, flux, dance, press, bag, extraction, pine powder, gum]}
    - {kind: shoulder rest, not: [phone, telephone, camera, dslr, rifle, pillow]}
    - clarinet reed / saxophone reed / sax reed / oboe reed / bassoon reed
    - {kind: valve oil / slide oil / key oil, not: [engine, seal, pressure, motorcycle]}
    - cork grease
    - violin bow / cello bow / viola bow
    - {kind: music folder, not: [choir, choral, marching, flip]}
    - {kind: trumpet mouthpiece / trombone mouthpiece / clarinet mouthpiece / french horn mouthpiece / tuba mouthpiece, doubt: 1, not: [shofar, didgeridoo, melodica, hookah, bugle]}
    - {kind: viola, not: [da gamba]}
    - {kind: french horn, not: [marching, miniature]}
    - oboe
    - violin string / viola string / cello string
    - violin case / viola case / cello case
    - {kind: clarinet ligature / saxophone ligature / mouthpiece ligature, not: [dental, orthodontic]}
    - trumpet mute / trombone mute
    - {kind: saxophone strap / sax strap, doubt: 3}
    - clarinet swab / saxophone swab / flute cleaning rod
    - {kind: metronome, doubt: 1}
    - {kind: bassoon, not: [miniature]}
    - {kind: tuba, doubt: 1, not: [marching, miniature]}
    - {kind: upright bass, doubt: 1, not: [electric, miniature]}
- title: The Acoustic Jam @ Everyone Plays Along
  context: folk instruments and hand percussion
  departments: [music]
  not: [sonata, concerto, quartet, quintet, symphony, cd, hits, album, songs, favorites, tunes, vol]
  kinds:
    - {kind: ukulele / uke, not: [miniature, ornament]}
    - {kind: harmonica, not: [necklace, keychain, miniature]}
    - {kind: banjo, not: [bolt, fitting, brake]}
    - {kind: mandolin, not: [slicer, vegetable, miniature]}
    - {kind: cajon, not: [make your own, diy]}
    - djembe
    - {kind: bongo, not: [make your own, diy, tie]}
    - {kind: tambourine, not: [hi hat, mountable]}
    - egg shaker / maraca / percussion shaker
    - {kind: kalimba / thumb piano, doubt: 1, not: [diy]}
    - tin whistle / penny whistle
    - {kind: accordion / concertina, doubt: 1, not: [folder, file, door, file folder, shade, wallet, pipe, hose, wire]}
    - {kind: acoustic guitar, not: [miniature, ornament]}
    - kazoo
    - {kind: conga, doubt: 1}
    - {kind: hand drum / frame drum / bodhran, not: [shaman, sander]}
    - claves
    - melodica
    - {kind: ocarina, doubt: 3, not: [necklace, pendant]}
    - dulcimer
    - {kind: tongue drum / handpan, doubt: 3}
    - ukulele string / banjo string / mandolin string
    - {kind: capo, doubt: 1, not: [da capo]}
    - finger pick / thumb pick
- title: Spinning Vinyl @ Drop the Needle
  context: turntables, records and hi-fi listening
  departments: [electronics, music, home]
  kinds:
    - {kind: record player / turntable, not: [cake, susan, microwave, display, organizer, cabinet, spice, pottery, painting, photography, miniature, bearing, rotating, lazy, train, motorized]}
    - {kind: vinyl record / vinyl lp, not: [clock, coaster, blank, decor, decoration, serato, control]}
    - {kind: bookshelf speaker, doubt: 2, not: [surround, computer]}
    - phono preamp / phono preamplifier / phono stage
    - record brush / record cleaning kit / record cleaner
    - {kind: record sleeve / lp sleeve, not: [medical, vaccine]}
    - {kind: record crate / record storage / record case, not: [medical, health, file]}
    - phono cartridge / turntable cartridge
    - {kind: turntable stylus / turntable needle / diamond stylus / phonograph needle / record player needle, not: [tablet, touch, pen, engraving, drag]}
    - {kind: turntable mat / slipmat / platter mat, not: [microwave, cake, bath]}
    - {kind: stereo receiver / integrated amplifier, doubt: 2, not: [car, marine, din, motorcycle, board, dash, bluetooth adapter]}
    - {kind: record weight / record clamp, not: [log, journal]}
    - record player stand
    - {kind: record frame, doubt: 1, not: [certificate]}
    - {kind: turntable belt, not: [microwave, cassette]}
    - headshell
    - {kind: stylus cleaner / stylus brush, not: [tablet, touch, paint]}
    - tracking force gauge / stylus gauge
    - {kind: rca cable, doubt: 3, not: [car, video, composite, component, av, subwoofer, 3 5mm, mono, xlr, coaxial, hdmi]}
    - 45 rpm adapter
- title: Lost in the Music @ Hear Every Detail
  context: headphones and portable hi-fi audio players
  departments: [electronics, music]
  not: [gaming, kids, car]
  kinds:
    - {kind: over ear headphones / headphones, doubt: 1, not: [tv, call center, aviation, detector, bulk, classroom, shooting, sleep, two way, swimming]}
    - {kind: wireless earbud / earbud, doubt: 1, not: [translator, hearing, tv, trucker]}
    - {kind: in ear monitor / wired earphones / earphone, doubt: 1, not: [transmitter, bodypack, surveillance, walkie, bulk, classroom]}
    - {kind: mp3 player / digital audio player / music player / ipod, not: [module, board, voice recorder, bible, fm transmitter]}
    - {kind: headphone amplifier / headphone amp, doubt: 1, not: [guitar, bass, hearing, channel, rack]}
    - {kind: usb dac / dac, doubt: 1, not: [sfp, twinax, board, module]}
    - {kind: bluetooth speaker / portable speaker / wireless speaker, doubt: 1, not: [helmet, conference, visor, pa, marine, ceiling, voice amplifier]}
    - {kind: cd player, doubt: 2, not: [dj, marine, din, dvd, karaoke, sing, dash, alarm]}
    - {kind: headphone stand, doubt: 1}
    - {kind: headphone case, doubt: 1}
    - {kind: headphone cable / headphone extension cable, doubt: 1, not: [aviation, helmet, xbox, handsfree]}
    - {kind: ear tip / eartip, doubt: 1, not: [stethoscope, hearing, otoscope, radio, surveillance, headset, earpiece, thermometer]}
    - {kind: bluetooth audio receiver / bluetooth music receiver, doubt: 1, not: [marine, din, theater, board, module, dash, navigation, cd, dvd]}
    - {kind: network streamer / music streamer, doubt: 1}
    - {kind: ear pad / earpad / ear cushion, not: [helmet, aviation, shooting, earmuff, glasses, mask, plantronics]}
    - {kind: headphone adapter / headphone splitter, doubt: 3, not: [airplane, aviation, xbox, ps4, pc headset, telephone]}
    - {kind: boombox, doubt: 1, not: [karaoke, sing]}
    - {kind: mp3 player case / ipod case, doubt: 4}
    - {kind: speaker dock, doubt: 2, not: [satellite, alarm]}
    - {kind: stereo system / shelf system, doubt: 1, not: [marine, motorcycle, utv, golf, boat]}
