# Model-written starter scenes: things people do with computers, phones, cameras and video games.
- title: Building a PC @ From Parts to Power-Up
  context: desktop computer components for a custom build
  departments: [electronics, gaming]
  not: [laptop, sodimm]
  kinds:
    - {kind: motherboard / mainboard, doubt: 2, not: [tv, phone, printer, macbook, console, treadmill, ps4, notebook, server, replacement, scooter, hoverboard, raspberry]}
    - {kind: desktop processor / cpu processor / intel processor / amd processor / ryzen processor, doubt: 1, not: [food, audio, signal, word, effects, holder, video, mobile, server, xeon, opteron]}
    - {kind: graphics card / video card, doubt: 1, not: [macbook, imac, mxm, holder]}
    - {kind: desktop memory / ddr4 ram / ddr5 ram / dimm / memory module / ddr3 memory / ddr4 memory, doubt: 2, not: [server, registered, printer, notebook, macbook, imac, mac pro, rdimm, ecc reg]}
    - {kind: internal ssd / nvme ssd / sata ssd / solid state drive, doubt: 1, not: [external, portable, macbook, enclosure, sas]}
    - {kind: atx power supply / modular power supply / computer power supply / psu, doubt: 2, not: [server, ps4, xbox, printer, tester, redundant, mining, pedal, guitar]}
    - {kind: computer case / tower case / atx case / mid tower / pc case, doubt: 1, not: [sleeve, carrying, tablet, bag, briefcase, backpack, raspberry, messenger, rolling, leather, neoprene, nylon]}
    - {kind: cpu cooler / cpu fan / liquid cooler, doubt: 2, not: [macbook, notebook, pavilion, thinkpad, satellite, inspiron, server, replacement fan, raspberry]}
    - {kind: case fan / 120mm fan / computer fan, doubt: 1, not: [server, raspberry, ps4, xbox, cabinet]}
    - thermal paste / thermal compound / thermal grease
    - {kind: sata cable, doubt: 1, not: [usb, esata, micro sata, slimline, sas]}
    - {kind: internal hard drive / sata hard drive / desktop hard drive, doubt: 2, not: [external, ps3, xbox, macbook, sas, scsi, ide, pata, enclosure, surveillance, server]}
    - antistatic wrist strap / esd wrist strap
    - {kind: pcie wifi card / pcie network card, doubt: 2, not: [mini, server, sfp]}
    - {kind: sound card, doubt: 3, not: [live, karaoke, podcast, greeting, usb, external, pcmcia]}
    - {kind: cpu heatsink / ssd heatsink / nvme heatsink / gpu heatsink / memory heatsink, doubt: 2, not: [raspberry, printer, transistor]}
    - {kind: fan controller / fan hub, not: [ceiling, radiator, duct, inline, exhaust, attic]}
    - {kind: internal dvd drive / internal optical drive, doubt: 2, not: [slim, notebook, macbook, ide, xbox]}
    - {kind: pcie riser cable / pcie power cable, doubt: 1, not: [mining, miner]}
    - {kind: drive bay adapter / ssd mounting bracket, doubt: 2}
    - {kind: computer screw / motherboard standoff, doubt: 1}
- title: The Gaming Battlestation @ Built to Win
  context: pc gaming peripherals and gaming furniture
  departments: [gaming, electronics, home, office]
  kinds:
    - {kind: gaming keyboard / mechanical keyboard, not: [piano, typewriter, keychain, tester]}
    - gaming mouse
    - {kind: gaming headset / gaming headphones, not: [replacement]}
    - gaming monitor
    - {kind: gaming chair, not: [rocker, floor, bean bag, cover]}
    - gaming desk
    - gaming mouse pad / gaming mouse mat / gaming mousepad
    - gaming pc / gaming desktop / gaming computer
    - {kind: gaming laptop, doubt: 2}
    - headset stand / headphone stand
    - {kind: gaming speaker / computer speaker, doubt: 1, not: [replacement, internal, conference, portable, travel]}
    - {kind: keycap, doubt: 2, not: [laptop, macbook, keychain]}
    - {kind: laptop cooling pad / laptop cooler, doubt: 4}
    - mouse bungee
    - {kind: pc controller / pc gamepad, doubt: 1, not: [fan, midi, raid, dmx]}
    - gaming keypad
    - gaming microphone
    - {kind: gaming glasses, doubt: 1}
    - {kind: gaming router, doubt: 2}
    - {kind: keyboard wrist rest, doubt: 2}
    - {kind: rgb light bar / monitor light bar, doubt: 1, not: [truck, car, offroad, stage, dj, utv, tv, boat, underglow, wall washer]}
    - {kind: gaming monitor arm, doubt: 1}
- title: Couch Co-op Night @ Player Two, Press Start
  context: video game consoles, controllers and multiplayer games
  departments: [gaming, electronics]
  kinds:
    - {kind: game console / gaming console / xbox console / playstation console / wii console / switch console, doubt: 2, not: [handheld, portable, bag]}
    - {kind: game controller / gamepad / xbox controller / playstation controller / dualshock controller / dualsense controller / ps4 controller / ps5 controller / nintendo switch controller / wii remote / joy con, doubt: 1, not: [phone, mobile, led, dmx, lighting, solar, winch, fan, drone, crane, pool, vr, keychain, replacement shell]}
    - {kind: multiplayer game / party video game, doubt: 3, not: [board, card, tabletop]}
    - {kind: controller charger / controller charging station / controller charging dock, not: [solar, mppt, vr, oculus]}
    - controller battery pack
    - {kind: thumb grip / thumbstick cap, doubt: 1, not: [camera, guitar, pencil, pen]}
    - {kind: controller skin, doubt: 3}
    - {kind: racing wheel, doubt: 3, not: [rim, bike, car, kart, skate, lug, aluminum, alloy, spacer, wheelchair, suede]}
    - {kind: arcade stick / fight stick, doubt: 2}
    - {kind: console stand, doubt: 3, not: [table, tv, mixer, sofa, organ, entryway, vanity]}
    - {kind: hdmi cable, doubt: 4, not: [micro, mini, dvi, vga, camera]}
    - {kind: game storage tower / video game organizer, doubt: 1}
    - {kind: controller holder / controller stand, not: [dj, drone, phone, vr, midi, brake]}
    - {kind: gaming headset / chat headset, doubt: 5}
    - {kind: gaming rocker / video game chair, doubt: 1}
    - {kind: racing video game / sports video game / fighting video game, doubt: 3}
    - {kind: controller charging cable, not: [vr, solar]}
    - {kind: dance pad / dance mat, doubt: 2, not: [shoe, knee, pole, ballet, foot, toddler, floor, tap]}
- title: Gaming on the Go @ Play Anywhere
  context: handheld consoles and mobile gaming
  departments: [gaming, electronics]
  kinds:
    - {kind: handheld console / handheld game / portable game console / 3ds console / vita console, doubt: 1, not: [water ring, fidget]}
    - mobile game controller / phone game controller
    - {kind: console carrying case / switch carrying case / 3ds case / psp case / vita case, not: [dj, mixer, center, ps5, xbox]}
    - {kind: game card case / game cartridge holder, not: [trading, playing, deck, poker, board]}
    - {kind: gaming earbud, doubt: 1}
    - {kind: power bank / portable charger, doubt: 3, not: [jump, ev, laptop, watch]}
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 4, not: [surveillance, reader]}
    - switch screen protector / console screen protector / 3ds screen protector
    - {kind: phone cooler, doubt: 1}
    - gaming finger sleeve
    - mobile game trigger
    - {kind: console grip, doubt: 1, not: [center]}
    - ds stylus / 3ds stylus / nintendo stylus
    - nintendo switch charger / 3ds charger / psp charger / vita charger / steam deck charger
    - {kind: console playstand / nintendo switch stand / steam deck stand, doubt: 1}
    - {kind: nintendo switch thumb grip / steam deck thumb grip, doubt: 1}
    - {kind: portable gaming monitor, doubt: 2}
    - psp battery / 3ds battery
- title: Retro Arcade Revival @ Insert Coin to Play
  context: retro video games and arcade machines
  departments: [gaming, electronics, toys]
  kinds:
    - {kind: retro console / classic game console / nes console / snes console / atari console / sega genesis console, not: [table, cabinet, record, center, tv stand, sofa, sideboard, sink, stereo]}
    - {kind: arcade machine / arcade cabinet / arcade game, doubt: 1, not: [basketball, claw, ornament, keychain, skee, hockey, punching]}
    - {kind: arcade stick / arcade joystick, doubt: 1}
    - {kind: retro controller / classic controller / nes controller / snes controller / n64 controller / genesis controller / gamecube controller, not: [midi, solar, dj, led, irrigation]}
    - {kind: game cartridge / nes game / snes game / atari game, doubt: 2, not: [switch, 3ds, vita, ink]}
    - arcade button
    - {kind: av hdmi converter / rca hdmi converter, doubt: 4}
    - {kind: nes av cable / snes av cable / n64 av cable / sega av cable / ps2 av cable, doubt: 1}
    - {kind: controller extension cable, doubt: 2, not: [led, fan, solar, ebike, brake, rgb, light, recliner, motor]}
    - {kind: pinball machine, doubt: 1}
    - retro handheld
    - {kind: cartridge protector, doubt: 1, not: [filter, printer, turntable, razor, tattoo, respirator, ammo, vape]}
    - {kind: arcade stool, doubt: 1}
    - {kind: plug play game, doubt: 1}
    - retro console adapter / nes ac adapter / snes ac adapter
    - {kind: gamecube memory card / ps2 memory card, doubt: 2}
    - arcade trackball
    - {kind: coin acceptor / arcade token, doubt: 1, not: [vending, laundry, washer]}
    - {kind: arcade sign / arcade marquee, doubt: 1}
- title: Simulators and VR @ Step Inside the Game
  context: virtual reality, racing and flight simulator hardware
  departments: [gaming, electronics]
  kinds:
    - {kind: vr headset / virtual reality headset / vr glasses / vr goggles, not: [fpv, drone]}
    - {kind: racing wheel / gaming steering wheel / force feedback wheel, not: [rim, bike, kart, skate, lug, aluminum, alloy, spacer, wheelchair, suede]}
    - {kind: sim racing pedal / sim pedal / pc racing pedal / gaming pedal, not: [bike, bicycle, guitar, amp]}
    - racing simulator cockpit / racing wheel stand
    - {kind: flight stick / flight joystick / hotas / pc joystick, doubt: 2, not: [arcade, fight]}
    - flight yoke
    - {kind: rudder pedal, not: [kayak, boat]}
    - throttle quadrant
    - sim racing shifter / usb shifter / pc shifter / driving force shifter
    - vr head strap
    - vr face cover / vr face pad
    - vr link cable
    - vr controller grip
    - vr charging dock
    - vr game
    - vr case / vr headset case
    - vr lens cover / vr lens insert
    - {kind: vr stand, not: [lens]}
    - sim handbrake / usb handbrake
    - {kind: flight simulator / racing simulator game, doubt: 1}
- title: Going Live @ Stream Like a Pro
  context: live streaming cameras, capture and lighting
  departments: [electronics, gaming, music]
  kinds:
    - {kind: webcam / web camera / web cam, doubt: 1, not: [privacy slider]}
    - {kind: capture card / game capture / video capture device, doubt: 1, not: [vhs, analog, analogue, dvr, cctv, surveillance]}
    - {kind: usb microphone / streaming microphone / usb mic / gaming microphone, not: [karaoke, conference, dictation, speakerphone]}
    - {kind: ring light, doubt: 2, not: [macro, microscope, nail, magnifying, headlight, angel, speaker, cornhole, flash, ceiling, pendant, jewelry]}
    - {kind: green screen / chroma key backdrop, not: [fence, privacy, protector, window, door, golf, shade, printing]}
    - {kind: stream controller / stream deck, not: [irrigation, flow, fountain]}
    - microphone boom arm / mic arm
    - {kind: streaming light, not: [string, christmas, meteor]}
    - {kind: streaming video switcher / hdmi video mixer / live production switcher, doubt: 1}
    - streaming mixer / gaming audio mixer
    - webcam stand / webcam mount
    - {kind: gaming headset, doubt: 2}
    - pop filter
    - {kind: led video light / streaming key light, doubt: 1, not: [diving, underwater]}
    - {kind: streaming camera / streaming ptz camera, doubt: 1, not: [security, surveillance, outdoor, cctv, baby, pet, spy, dash, bird, action]}
    - {kind: desktop microphone stand / desk mic stand, doubt: 2, not: [drum, karaoke, kick]}
    - {kind: audio interface, doubt: 3, not: [car, stereo, guitar, ipod, aux, radio]}
- title: Filming a Vlog @ Tell Your Story
  context: vlogging cameras and smartphone video equipment
  departments: [electronics, music]
  kinds:
    - vlogging camera / vlog camera
    - {kind: phone gimbal / smartphone stabilizer / gimbal, doubt: 2, not: [drone, boat, bearing, recessed, fishing, mavic, transom, compass, downlight, transmitter]}
    - {kind: lavalier microphone / lapel microphone / lavalier mic / lapel mic, not: [radio, walkie, amplifier, xlr, bodypack, theater]}
    - {kind: ring light, doubt: 1, not: [macro, microscope, magnifying, nail, headlight, flash, ceiling, pendant, cornhole, speaker]}
    - {kind: phone tripod / mini tripod / flexible tripod / tabletop tripod, not: [rifle, laser, telescope, speaker, easel, flashlight, spotting]}
    - selfie stick
    - {kind: led video light / video light / selfie light, doubt: 1, not: [diving, underwater]}
    - {kind: video microphone / on camera microphone / dslr microphone / camcorder microphone, doubt: 1, not: [security, surveillance, spy, cctv, ip, webcam, conference, karaoke]}
    - phone tripod mount / phone tripod adapter
    - bluetooth remote shutter / selfie remote
    - {kind: sd card / sdxc card / sdhc card, doubt: 3, not: [navigation, gps, reader, 1gb, 2gb]}
    - phone lens kit
    - {kind: teleprompter, doubt: 1}
    - phone video rig
    - {kind: camcorder, doubt: 2, not: [battery, spy, hidden, dash, vhs, minidv, hi8, 8mm]}
    - {kind: action camera, doubt: 2, not: [sunglass, hunting]}
    - {kind: wireless lavalier microphone / wireless camera microphone, doubt: 1, not: [karaoke, handheld, church, singing, amplifier, conference, uhf, bodypack]}
    - {kind: microphone windscreen / furry windscreen, doubt: 2, not: [headset, aviation, karaoke]}
    - {kind: shooting grip / vlogging grip, doubt: 1, not: [pistol, rifle, gun, archery, glove, basketball]}
    - {kind: cold shoe mount, doubt: 2}
- title: Shooting a Short Film @ Lights, Camera, Action
  context: professional video production and filmmaking equipment
  departments: [electronics, music]
  kinds:
    - {kind: cinema camera / camcorder / video camera, doubt: 2, not: [security, surveillance, dash, baby, backup, spy, hidden, doorbell, kids, inspection, conference, body, pocket camcorder, toy, webcam, trail, sunglasses, ip, vhs, borescope]}
    - {kind: video tripod / fluid head, not: [selfie]}
    - {kind: camera gimbal / camera stabilizer / video stabilizer, not: [drone, mavic, fpv]}
    - {kind: camera slider / camera dolly, not: [privacy, webcam, cover]}
    - {kind: field monitor, not: [emf, electromagnetic, magnetic]}
    - shotgun microphone / shotgun mic
    - {kind: boom pole / boompole, not: [tractor, hitch]}
    - {kind: camera cage, not: [security, cctv]}
    - follow focus
    - matte box
    - {kind: clapperboard / clapper board, not: [party, decoration, keychain]}
    - {kind: shoulder rig, not: [holster, tactical, chest]}
    - {kind: video light / led light panel / fresnel light, doubt: 1, not: [conference, webcam, diving, underwater, selfie, ceiling, grow, troffer]}
    - field recorder
    - gaffer tape
    - cine lens / cinema lens
    - {kind: c stand / photography light stand / video light stand, doubt: 1, not: [christmas, work, grow, night, table, usb, laptop, tablet, phone, hammock]}
    - {kind: lighting gel / gel filter, doubt: 1, not: [nail, aquarium, cigarette, tar, respirator]}
    - {kind: camcorder battery / v mount battery, doubt: 4}
    - {kind: camcorder bag / camcorder case, doubt: 2, not: [pocket]}
    - {kind: lavalier microphone, doubt: 1, not: [radio, walkie, amplifier, computer]}
    - {kind: quick release plate, doubt: 2, not: [rifle, vest, tactical, license]}
    - camera jib / camera crane
    - {kind: green screen, doubt: 2, not: [fence, privacy, protector, window]}
- title: The Portrait Session @ Light Them Beautifully
  context: photo studio lighting and backdrops
  departments: [electronics]
  kinds:
    - {kind: softbox / soft box / octabox, not: [jewelry, storage, tabletop]}
    - {kind: photography backdrop / photo background / studio backdrop / muslin backdrop / muslin background / background paper, doubt: 2, not: [party, birthday, shower, banner, food, product, christmas, halloween, graduation, tabletop]}
    - {kind: backdrop stand / background support, not: [balloon, arch, tabletop]}
    - {kind: light stand, doubt: 1, not: [christmas, work, grow, night, dj, ring light, aquarium, reptile]}
    - {kind: speedlite / speedlight / camera flash / ttl flash / shoe mount flash, doubt: 1, not: [disposable, single use, drive, memory]}
    - photography reflector / collapsible reflector / reflector disc
    - photography umbrella / reflective umbrella / studio umbrella / translucent umbrella
    - {kind: strobe flash / monolight / studio strobe / studio flash, doubt: 1, not: [emergency, warning, truck, dj, party]}
    - {kind: flash trigger / wireless trigger, not: [game, gaming, alarm]}
    - {kind: portrait lens / prime lens / 50mm lens / 85mm lens, doubt: 2, not: [cctv, projector, fisheye, enlarger, telescope, enlarging]}
    - flash diffuser
    - {kind: light meter, doubt: 1, not: [plant, soil, grow, par, fiber, uv, lux]}
    - beauty dish
    - {kind: gray card / white balance card, doubt: 1, not: [holder, greeting, stock, memory, wallet, place, sd, credit, business, table]}
    - backdrop clamp
    - {kind: dslr camera / digital slr camera / mirrorless camera, doubt: 2}
    - {kind: camera tripod, doubt: 2, not: [tabletop, table top, mini, flexible, phone, selfie]}
    - {kind: studio lighting kit / continuous lighting, doubt: 1, not: [tabletop, table top, tent, product]}
    - {kind: flash bracket, doubt: 1}
    - {kind: flash sync cord / pc sync cord / ttl flash cord, doubt: 1, not: [usb, iphone, charging]}
    - {kind: snoot / honeycomb grid, not: [underwater, diving, dog, grille]}
    - posing stool
    - {kind: photography sandbag, doubt: 1}
- title: Chasing Golden Hour @ Landscapes Worth the Walk
  context: cameras, lenses and tripods for outdoor photography
  departments: [electronics]
  not: [phone, security]
  kinds:
    - {kind: mirrorless camera / dslr camera / digital slr camera / digital camera, doubt: 2, not: [kids, toy, trail, microscope, endoscope, backup, spy, dash, security, instant, keychain, webcam, disposable]}
    - {kind: camera tripod / travel tripod / tripod, doubt: 1, not: [speaker, projector, microphone, laser, easel, rifle, survey, telescope, ring light, cane, campfire, transit, tabletop, table top, selfie, webcam, lamp, stool, shooting stick, light stand]}
    - {kind: wide angle lens, doubt: 1, not: [cctv, rear, projector, iphone, clip, conversion, magnetic, camcorder, door, window, webcam]}
    - {kind: telephoto lens / zoom lens, doubt: 2, not: [cctv, projector, microscope, iphone, clip, camcorder, monocular]}
    - {kind: polarizing filter / polarizer / cpl filter, not: [microscope, lcd, sheet, drone, dash]}
    - {kind: nd filter / neutral density filter, not: [drone, mavic, gopro, telescope]}
    - {kind: camera backpack / camera bag / camera case, doubt: 1, not: [gopro, instax, trail, iphone, compact, camcorder, underwater, action, instant, polaroid, security]}
    - {kind: shutter release / intervalometer / remote shutter, doubt: 1, not: [selfie, iphone, smartphone, roller, hurricane]}
    - {kind: lens hood, not: [camcorder, scope]}
    - {kind: camera strap / camera neck strap, not: [trail, head, chest, instax, floating, gopro, action]}
    - {kind: ball head / ballhead / tripod head, not: [video head, screw, pin, hex, mini, bolt]}
    - camera rain cover
    - {kind: lens cleaning kit / lens pen, not: [contact, eyeglass, headlight, cd, dvd, eyewear, glasses, laser]}
    - {kind: sd card / sdxc card / sdhc card / compactflash card, doubt: 2, not: [navigation, vita, playstation, gamecube, micro, microsd, microsdhc, microsdxc, reader]}
    - {kind: uv filter, doubt: 2, not: [aquarium, water, pond, pool, purifier, sterilizer, vacuum, air, drone]}
    - {kind: camera battery, doubt: 2, not: [action, doorbell, trail, arlo, gopro, solar, camcorder, dash, backup, baby]}
    - {kind: monopod, doubt: 2, not: [selfie, rifle, shooting, hunting]}
    - {kind: lens cap, doubt: 2, not: [scope, rifle, binocular, flashlight, gopro, drone, projector, telescope]}
    - {kind: quick release plate, doubt: 1, not: [rifle, vest, tactical, license, copy stand, steering]}
    - {kind: lens case / lens pouch, doubt: 2, not: [contact, eyeglass, iphone]}
    - {kind: camera battery charger, doubt: 2, not: [gopro, action, trail, doorbell]}
- title: Shooting on Film @ Every Frame Counts
  context: film photography and darkroom equipment
  departments: [electronics]
  kinds:
    - {kind: film camera / 35mm camera / rangefinder camera, not: [digital, lens, keychain, toy, protector, pendant, ornament]}
    - {kind: 35mm film / 120 film / color negative film / color print film / black white print film / slide film, not: [window, tint, vinyl, wrap, laminating, transfer, protector, screen, dtf, sublimation, scanner, projector, packaging, decor, inkjet]}
    - {kind: instant camera / instax camera / polaroid camera, doubt: 1}
    - instant film / instax film / polaroid film
    - {kind: disposable camera / single use camera, not: [digital]}
    - developing tank
    - {kind: film scanner / negative scanner / slide scanner, doubt: 1}
    - negative sleeve / negative storage page
    - film changing bag / darkroom changing bag / darkroom bag
    - developing tray
    - darkroom safelight
    - {kind: light meter, doubt: 1, not: [plant, soil, grow, par, fiber, uv, lux]}
    - darkroom paper / enlarging paper
    - {kind: slide viewer, doubt: 3, not: [microscope]}
    - {kind: mechanical shutter release / mechanical cable release / threaded cable release, not: [hood, brake, trunk]}
    - {kind: film developing reel, not: [8mm]}
    - photo enlarger / darkroom easel
    - {kind: 35mm film case / 120 film case / film canister, doubt: 1, not: [phone, iphone, protector, screen, ipad, galaxy, rocket, geocache]}
    - {kind: print tongs, doubt: 1}
    - {kind: photo album, doubt: 5, not: [wedding, guest, pregnancy, digital]}
    - {kind: camera strap, doubt: 3, not: [trail, gopro, head, chest, floating, action]}
- title: Capturing the Action @ Mount Up, Hit Record
  context: action cameras and mounts for sports filming
  departments: [electronics, sports]
  kinds:
    - action camera / action cam / sports camera / helmet camera
    - {kind: chest mount / camera chest harness / gopro chest harness, not: [radio, holster, tool, drawer, freezer, binocular]}
    - {kind: camera helmet mount / helmet mount, doubt: 1, not: [wall, flashlight, nvg, night vision, intercom, rack, light, headlamp, bluetooth, headset, speaker, tactical, earmuff, visor]}
    - {kind: head strap mount, not: [vr, headlamp, nvg]}
    - {kind: camera handlebar mount / gopro handlebar mount, doubt: 1}
    - {kind: floating hand grip / floating camera handle, not: [knife, net]}
    - {kind: waterproof action camera housing / underwater camera housing / dive housing / gopro housing, doubt: 1, not: [security, cctv, connector, junction, filter, dslr]}
    - {kind: camera suction mount / gopro suction mount, not: [gps, phone, dash, backup]}
    - action camera battery / gopro battery
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 2, not: [reader, 1gb, 2gb]}
    - action camera case
    - {kind: camera extension pole / gopro pole / action camera selfie stick, doubt: 1, not: [inspection, security]}
    - {kind: anti fog insert, not: [visor, helmet, pinlock]}
    - {kind: adhesive camera mount / gopro adhesive mount, doubt: 1, not: [dash, security, blink, wyze]}
    - camera wrist mount / gopro wrist strap
    - action camera charger / gopro charger
    - gopro tripod adapter / gopro tripod mount
    - {kind: dive filter / gopro filter, doubt: 1, not: [compressor, regulator]}
    - gopro thumb screw
- title: Flying a Drone @ See It From Above
  context: camera drones and aerial photography equipment
  departments: [electronics, toys]
  kinds:
    - {kind: drone / quadcopter, not: [bagpipe, bee, flute]}
    - {kind: drone battery / flight battery / quadcopter battery / fpv lipo battery, not: [airsoft, truck]}
    - {kind: drone propeller / quadcopter propeller / fpv propeller / dji propeller / quadcopter blade, not: [boat, airplane, hat]}
    - {kind: propeller guard / prop guard, not: [boat, outboard, trolling, marine]}
    - {kind: landing pad, not: [gymnastics, crash, stair, pool, slide, bee, bird, yoga, pole vault, high jump, trailer]}
    - drone case / drone backpack
    - fpv goggles
    - drone nd filter
    - {kind: drone battery charging hub / lipo balance charger / drone charger, doubt: 1, not: [airsoft]}
    - drone remote controller
    - {kind: lipo safe bag, doubt: 1}
    - drone landing gear
    - drone strobe light
    - {kind: microsd card / micro sd card / microsdhc card / microsdxc card, doubt: 4, not: [reader, 1gb, 2gb]}
    - {kind: drone motor / quadcopter motor, doubt: 2}
    - {kind: fpv camera, doubt: 1, not: [car, crawler]}
    - fpv monitor
    - fpv antenna
    - {kind: flight controller, doubt: 1, not: [simulator, sim, hotas, xbox, yoke, joystick, pc]}
    - {kind: drone gimbal, doubt: 1}
- title: Building a Home Theater @ Big Screen, Bigger Sound
  context: home cinema televisions, projectors and surround sound
  departments: [electronics, home]
  not: [car, marine]
  kinds:
    - {kind: smart tv / 4k tv / oled tv / led tv / lcd tv / hdtv / television, not: [portable, rv, handheld, kitchen, bathroom, outdoor, 19 inch, 22 inch, 24 inch, 12v]}
    - {kind: soundbar / sound bar, not: [utv, atv, golf, computer, jeep, monitor, motorcycle, boat]}
    - {kind: home theater projector / movie projector / 4k projector / video projector / 1080p projector, doubt: 1, not: [pico, pocket, business, toy, christmas]}
    - {kind: projector screen / projection screen, not: [tripod, inflatable, tabletop]}
    - {kind: av receiver / home theater receiver, not: [navigation, dash, din, sender, transmitter]}
    - {kind: subwoofer, doubt: 1, not: [truck, underseat, dj, pa, computer, dual voice coil, shallow mount, dvc, motorcycle, pro audio, replacement]}
    - {kind: surround speaker / center channel speaker / floorstanding speaker / tower speaker / ceiling speaker, doubt: 1, not: [wakeboard, boat, commercial, 70v, computer, bluetooth portable, pa, dj, karaoke]}
    - streaming stick / streaming media player / streaming player
    - {kind: blu ray player / dvd player, doubt: 1, not: [portable, headrest, external]}
    - {kind: tv wall mount / tv bracket / tv mount, doubt: 1, not: [rv, antenna]}
    - {kind: hdmi cable, doubt: 1, not: [micro, mini, dvi, vga, camera]}
    - {kind: universal remote, doubt: 1, not: [garage, fan, conditioner, gate, camera, bed, fireplace, led strip]}
    - {kind: speaker wire / speaker cable, doubt: 2, not: [speakon, guitar, harness, xlr, pro audio, dj, pa, instrument]}
    - {kind: optical audio cable / toslink cable, doubt: 1}
    - tv backlight
    - home theater system
    - {kind: tv stand / media console, doubt: 1, not: [cart, rolling, tripod]}
    - hdmi switch
    - {kind: speaker stand / speaker mount, doubt: 2, not: [dj, pa, tripod, echo, bike, studio, desktop, boat, wakeboard]}
    - {kind: projector mount, doubt: 1}
    - {kind: banana plug, doubt: 2, not: [multimeter, test, rc, lipo]}
    - {kind: 3d glasses, doubt: 3, not: [vr, virtual, anaglyph, eclipse, cardboard, paper, red cyan]}
    - subwoofer cable
    - {kind: dolby atmos speaker / in wall speaker, doubt: 1, not: [commercial, 70v, bluetooth portable]}
- title: Making Home Smarter @ Just Say the Word
  context: smart home automation devices
  departments: [electronics, tools, home]
  kinds:
    - {kind: smart speaker, not: [car, helmet]}
    - {kind: smart plug / smart outlet / wifi plug / wifi outlet, not: [shore, marine, rv, spark]}
    - smart bulb / wifi bulb
    - smart thermostat / wifi thermostat
    - {kind: smart light switch / smart dimmer / smart switch / z wave switch, not: [ethernet, gigabit, port]}
    - {kind: smart home hub / zigbee hub / smart hub, not: [usb, bike, wheel, docking]}
    - {kind: smart display, doubt: 1, not: [watch, obd2, hud, bike, monitor, laptop, scale, bracelet, tracker, charger, tv]}
    - {kind: smart lock / smart deadbolt, not: [bike, luggage, gym, padlock, trailer, gun]}
    - video doorbell
    - {kind: smart light strip, not: [car]}
    - {kind: robot vacuum / robotic vacuum, doubt: 1, not: [pool, replacement, toy]}
    - {kind: smart blind / motorized blind, doubt: 1}
    - smart garage opener
    - wifi temperature sensor
    - {kind: wifi camera / smart camera, doubt: 2, not: [action, dash, trail, spy, endoscope, backup, digital, otoscope, hidden, drone, borescope, microscope, hunting, rear view]}
    - smart smoke alarm / smart smoke detector
    - smart sprinkler controller
    - {kind: smart water leak sensor / wifi water leak detector / smart water leak detector, not: [dye, acoustic]}
    - smart motion sensor / smart door sensor
    - smart power strip
- title: Wiring the Home Network @ Signal in Every Room
  context: home networking routers, switches and cabling
  departments: [electronics, tools]
  kinds:
    - {kind: wifi router / wireless router / network router / gigabit router / dual band router / vpn router, not: [wood, trim, plunge, bit, table, cnc, base, palm, hp, travel]}
    - mesh wifi system
    - {kind: wifi extender / range extender / wifi repeater, not: [drone, dji, hdmi, remote, garage, keyless, walkie, baby, bluetooth, microphone, doorbell]}
    - {kind: ethernet cable / patch cable / cat6 cable / cat5e cable / network cable, not: [guitar, audio, pedal, instrument, midi, xlr, rca, fiber, coaxial, bnc, trs, modular synth]}
    - {kind: network switch / ethernet switch / gigabit switch / poe switch, doubt: 1, not: [industrial, din rail, 48 port, kvm]}
    - {kind: cable modem / modem, doubt: 1, not: [null, fax, 56k, dial up, serial, v 92, gsm, industrial]}
    - {kind: access point, doubt: 1}
    - powerline adapter
    - {kind: patch panel, doubt: 1, not: [repair, floor, rust, xlr, morale, fiber, 48 port, audio, bnc]}
    - keystone jack
    - {kind: rj45 connector / rj45 plug / modular plug, not: [rj11, rj12, telephone]}
    - rj45 crimper / rj45 crimping tool
    - {kind: network cable tester / cable tester, not: [xlr, audio, hdmi, usb c, fiber, coax, dmx, speakon]}
    - {kind: usb wifi adapter / wifi adapter / wireless usb adapter, doubt: 1, not: [tv, blu ray, camera, printer, obd2, carplay]}
    - punch down tool
    - ethernet wall plate / keystone wall plate
    - rj45 coupler / ethernet coupler
    - {kind: poe injector, doubt: 1}
    - {kind: ethernet adapter / network card, doubt: 2, not: [lightning, iphone, server, sfp, fiber, pcmcia]}
    - {kind: wifi antenna, doubt: 2, not: [laptop, internal, drone, fpv, rv, marine, security camera]}
    - {kind: network rack / network cabinet, doubt: 2, not: [42u, 45u, 48u]}
- title: Backing It All Up @ Never Lose a File
  context: computer data storage and backup drives
  departments: [electronics, office]
  kinds:
    - {kind: external hard drive / portable hard drive, not: [xbox, ps4, ps5]}
    - portable ssd / external ssd
    - {kind: flash drive / thumb drive / usb stick / usb memory stick, doubt: 2, not: [bluetooth, zigbee, recorder, bootable, novelty, cartoon, wifi, tv, recovery]}
    - nas enclosure / network attached storage / nas server
    - {kind: hard drive enclosure / ssd enclosure / drive enclosure / hdd enclosure, doubt: 1}
    - {kind: hard drive dock / hdd docking station, doubt: 1}
    - {kind: memory card reader / sd card reader / card reader, doubt: 4, not: [credit, smart, rfid, magnetic, access, cac, trail, square]}
    - {kind: uninterruptible power supply / ups battery backup, doubt: 3, not: [sump, garage, cpap, exit, emergency, clock, phone, replacement, rackmount]}
    - {kind: blank dvd / recordable disc / dvd r / cd r / dvd rw / cd rw / bd r, doubt: 2, not: [drive, writer, burner, player, recorder]}
    - {kind: external dvd drive / dvd burner / dvd writer, doubt: 2, not: [internal, sata]}
    - {kind: hard drive case, doubt: 1, not: [xbox]}
    - {kind: memory card case, doubt: 4, not: [game, sim]}
    - {kind: sata usb adapter, doubt: 2}
    - backup software
    - {kind: memory card / sd card / sdhc card, doubt: 4, not: [game, navigation, playstation, gamecube, vita, ps2]}
    - {kind: data cartridge / lto tape, doubt: 2, not: [mini dv, minidv, cleaning]}
    - {kind: tape drive, doubt: 2, not: [correction, adhesive]}
    - {kind: nas hard drive / internal hard drive, not: [xbox, ps3, ps4]}
    - {kind: cd sleeve / cd wallet / jewel case, doubt: 4, not: [jewelry, visor]}
    - {kind: drive duplicator, doubt: 1}
- title: New Phone Day @ Set Up and Protected
  context: mobile phone protection and charging
  departments: [electronics]
  not: [tablet, ipad, laptop, watch]
  kinds:
    - {kind: smartphone / unlocked phone / cell phone, doubt: 2, not: [replacement, dummy, landline, cordless, toy, senior]}
    - {kind: phone case / iphone case / phone cover / galaxy case / iphone cover, doubt: 1, not: [ipod, tab]}
    - {kind: phone screen protector / iphone screen protector / galaxy screen protector / pixel screen protector, doubt: 1, not: [switch, console, monitor, kindle, camera, gps, navigation, fitbit, gopro, macbook, kitchen, tab, ipod, nook]}
    - {kind: usb wall charger / phone charger / wall charger / travel charger, doubt: 1, not: [battery, shaver, toothbrush, camera, ev, tab, kindle, nintendo, psp, gps, cordless]}
    - {kind: wireless charger / charging pad, doubt: 1, not: [toothbrush, controller, mouse]}
    - {kind: usb c cable / lightning cable / micro usb cable / charging cable, doubt: 2, not: [fitbit, garmin, controller, ev, shaver, printer, headset, camera, ps3, ps4, vape, headphone, speaker, shock collar, massager]}
    - {kind: wireless earbud / earbud / earphone, doubt: 1, not: [radio, walkie, replacement, aviation, kids]}
    - {kind: power bank / portable charger, doubt: 1, not: [ev, jump, aa, heated vest]}
    - phone grip / phone ring holder
    - {kind: phone stand, not: [telephone, tripod]}
    - {kind: camera lens protector, not: [gopro, drone, dslr, insta360]}
    - {kind: phone wallet / iphone wallet case / galaxy wallet case, doubt: 1, not: [ipod]}
    - {kind: car phone mount / phone mount / phone holder, doubt: 1, not: [bike, bicycle, motorcycle, tripod, golf, stroller, boat, kayak]}
    - phone lanyard / phone strap
    - {kind: car charger, doubt: 2, not: [battery, ev, electric vehicle, dvd, radio, tab, gps, nintendo, psp, camera, kindle]}
    - {kind: phone holster, doubt: 2, not: [radio, tool, gun]}
    - {kind: phone armband, doubt: 4}
    - {kind: bluetooth headset, doubt: 4, not: [motorcycle, helmet, aviation, ps3, office, trucker, gaming, call center]}
    - {kind: phone stylus / iphone stylus, doubt: 4, not: [turntable, nintendo, gps]}
    - {kind: sim card / sim adapter, doubt: 2, not: [tracker, iot, gps, camera, international]}
- title: Working From Anywhere @ Your Office in a Bag
  context: laptops and portable computer peripherals for travel
  departments: [electronics, luggage, office]
  kinds:
    - {kind: laptop / chromebook / ultrabook, doubt: 1, not: [gaming, kids, replacement, battery, screen, keyboard, toy, learning]}
    - {kind: laptop sleeve / laptop case / notebook sleeve, not: [kids]}
    - laptop backpack / laptop bag / laptop briefcase / computer bag
    - {kind: portable monitor, not: [blood, heart, ekg, oxygen, air quality, camera, cctv, stage, baby, glucose, radiation, gas, fetal, speaker, dvd]}
    - {kind: usb c hub / usb hub, doubt: 2, not: [internal, industrial, ps4, ps5, 7 port, 10 port, power adapter, powered, desktop]}
    - {kind: bluetooth mouse / travel mouse / wireless mouse, not: [gaming]}
    - {kind: noise cancelling headphones, doubt: 1, not: [kids, shooting, gaming, toddler, baby, aviation, earmuff]}
    - laptop power bank
    - mobile hotspot
    - {kind: privacy screen filter / laptop privacy screen / privacy filter, doubt: 1, not: [iphone, phone, desktop, monitor, fence, window]}
    - {kind: foldable laptop stand / portable laptop stand / laptop stand, doubt: 2, not: [dj, floor, projector, rolling]}
    - {kind: electronics organizer / tech pouch, not: [wall, desktop]}
    - {kind: foldable keyboard / bluetooth keyboard, doubt: 1, not: [piano, midi, tv, gaming, remote, case]}
    - {kind: laptop lock / notebook lock, doubt: 1}
    - gan charger
    - {kind: laptop charger / laptop ac adapter, doubt: 2, not: [jack]}
    - {kind: portable hard drive / portable ssd, doubt: 2}
    - {kind: flash drive, doubt: 3}
    - {kind: lap desk / lapdesk, doubt: 3, not: [kids]}
    - {kind: travel adapter, doubt: 2, not: [cpap, stroller, rv, car seat, razor]}
    - {kind: portable scanner / portable printer, doubt: 2, not: [barcode, police, obd2, label, receipt, photo, tattoo, channel, radio, film, slide, ultrasound, diagnostic]}
    - {kind: usb headset / laptop headset, doubt: 2, not: [gaming, ps3, ps4, xbox, adapter]}
- title: Fixing Your Own Gadgets @ Repair, Don't Replace
  context: phone and computer repair tools
  departments: [electronics, tools, industrial]
  kinds:
    - {kind: precision screwdriver, not: [eyeglass, gunsmith]}
    - phone repair kit / electronics repair kit / computer tool kit
    - {kind: spudger / opening pry tool / pry tool, doubt: 1, not: [trim, auto, car, upholstery, nail, tire, crowbar, wrecking, edc, pallet, paint, oyster]}
    - {kind: esd tweezers / anti static tweezers / precision tweezers, doubt: 1, not: [eyebrow, eyelash, lash, hair, facial]}
    - {kind: repair mat / magnetic project mat / antistatic mat / esd mat, doubt: 1, not: [gun, fiberglass, lawn, trampoline, floor]}
    - antistatic wrist strap / esd wrist strap / anti static wrist strap
    - {kind: screen opening pliers / screen suction cup, not: [shade, window, projector]}
    - {kind: air duster / compressed gas duster, doubt: 2, not: [blow gun, compressor]}
    - {kind: magnifying lamp / headband magnifier, doubt: 2, not: [facial, esthetician, lash, reading, floor]}
    - {kind: phone repair adhesive / lcd screen adhesive, doubt: 1, not: [window, door, mesh, projector, protector]}
    - rework station
    - {kind: multimeter, doubt: 2, not: [clamp, hvac, automotive]}
    - {kind: thermal paste, doubt: 1}
    - {kind: anti static brush, doubt: 1, not: [hair, record, vinyl, pet, clothes, detangling]}
    - {kind: soldering iron / soldering station, doubt: 1, not: [stained glass, roofing, plastic welding, wood burning, butane, leather]}
    - {kind: replacement phone screen / lcd digitizer, not: [protector]}
    - {kind: replacement phone battery / iphone replacement battery, doubt: 1, not: [cordless]}
    - laptop replacement screen / laptop lcd screen
    - {kind: charging port flex cable, doubt: 1}
    - {kind: polyimide tape / kapton tape, doubt: 1}
    - {kind: precision torx screwdriver / mini torx screwdriver / pentalobe screwdriver / tri wing screwdriver, doubt: 1, not: [insulated, automotive, impact]}
- title: Tinkering With Circuits @ Solder, Code, Blink
  context: hobby electronics components and soldering
  departments: [electronics, industrial, tools]
  kinds:
    - {kind: soldering iron / soldering station, not: [stained glass, roofing, plastic welding, wood burning, replacement, leather]}
    - {kind: breadboard, not: [bamboo, wood]}
    - {kind: jumper wire, not: [car, battery, booster, trailer, thermostat, motorcycle, jump starter]}
    - {kind: development board / microcontroller / arduino board, not: [busy, montessori, toddler]}
    - single board computer / raspberry pi
    - {kind: resistor kit / resistor assortment / resistor, not: [blower, ballast, load, fan, ignition, hvac, braking, heater, led turn signal, dishwasher]}
    - {kind: capacitor kit / capacitor assortment / electrolytic capacitor / ceramic capacitor, not: [motor, hvac, fan, car audio, farad, tv repair, monitor repair]}
    - {kind: led diode, not: [laser, hair, headlight]}
    - {kind: sensor module, not: [abs, tpms, airbag, parking, oem, nox, replacement, vehicle, furnace, refrigerator]}
    - {kind: solder wire / rosin core solder / solder, not: [plumbing, jewelry, stained glass, acid, brazing, pipe]}
    - {kind: multimeter, doubt: 1, not: [clamp, hvac, automotive]}
    - {kind: helping hands, not: [grabber, reacher]}
    - {kind: micro servo / hobby servo / stepper motor, doubt: 2, not: [sewing, hvac, idle, cluster, cnc, industrial, nema 34, gauge, speedometer]}
    - {kind: bench power supply / variable power supply, not: [tattoo]}
    - oscilloscope
    - desoldering pump / solder wick / desoldering braid / solder sucker
    - {kind: transistor / mosfet, not: [radio]}
    - {kind: potentiometer, doubt: 2, not: [guitar, throttle, golf, joystick replacement, wheelchair, forklift, pedal]}
    - {kind: heat shrink tubing / heat shrink tube, doubt: 2, not: [fishing, marine, label, battery wrap]}
    - {kind: hookup wire / hook up wire, not: [trailer]}
    - {kind: prototype board / perfboard / pcb board, doubt: 1, not: [replacement, refrigerator, washer, furnace]}
    - {kind: relay module, doubt: 2, not: [fuel, fan, starter, flasher, automotive, din rail, hvac, furnace, fire alarm]}
    - pin header
    - tactile switch
    - {kind: test lead / alligator clip, doubt: 2, not: [hair, bow, badge, photo, paternity, paint, water, ecg, ekg, tens]}
    - {kind: lcd module / oled module, not: [iphone, laptop, replacement]}
- title: Printing in 3D @ Ideas, Layer by Layer
  context: 3d printers, filament and finishing tools
  departments: [industrial, electronics, tools, office]
  kinds:
    - {kind: 3d printer, not: [pen]}
    - pla filament / petg filament / printer filament / abs filament / tpu filament / 3d filament
    - 3d printer resin
    - {kind: printer nozzle / extruder nozzle, not: [inkjet, cake, clay]}
    - {kind: build plate / build surface / print bed, not: [brick, lego, license, building blocks, armor]}
    - filament dryer
    - {kind: hotend / hot end, not: [glue]}
    - 3d printer enclosure
    - {kind: digital caliper, doubt: 3, not: [fat, brake]}
    - {kind: deburring tool, doubt: 3, not: [pipe, reloading, bolt, chamfer, tube, countersink, conduit]}
    - {kind: flush cutter, doubt: 3, not: [jewelry, wood, zip, saw, cigar]}
    - wash cure station / resin curing station
    - {kind: 3d scanner, not: [wall, stud, barcode, ultrasound]}
    - filament storage bag
    - 3d printer extruder
    - {kind: heated bed / heatbed, not: [massage, blanket, mattress, cat, dog, pet, pad]}
    - {kind: nema 17 stepper motor / 3d printer stepper motor, doubt: 1}
    - {kind: gt2 belt / gt2 pulley, doubt: 1}
    - bowden tube / 3d printer ptfe tube
    - 3d printer mainboard / 3d printer stepper driver
- title: Creating Digital Art @ Paint With Pixels
  context: drawing tablets and tools for digital design
  departments: [electronics, office, crafts]
  kinds:
    - {kind: drawing tablet / graphics tablet / pen tablet / graphic tablet, not: [kids, lcd, doodle, toddler, signature, paper, sheets, magnetic, writing board, tracing]}
    - {kind: pen display, not: [wood, acrylic, case, rack, box, fountain, ph]}
    - {kind: active stylus / drawing stylus / ipad stylus / pressure sensitive stylus / digital pen / active pen, doubt: 2, not: [turntable, embossing, replacement, ds, nintendo, dotting, clay, ballpoint, phonograph, nail, protector, scanner, translator, thermometer, ph, tattoo]}
    - {kind: drawing glove / artist glove, not: [tattoo, makeup, nitrile]}
    - {kind: stylus nib / stylus tip / tablet pen nib, doubt: 1, not: [calligraphy, fountain, dip, turntable, needle, marker, embossing]}
    - {kind: tablet stand, doubt: 3, not: [kiosk, car, pos, floor, cookbook, keyboard, case, wall, bed, music, mic]}
    - paperfeel screen protector / paperlike screen protector
    - monitor calibrator / display colorimeter
    - {kind: 4k monitor / ips monitor, doubt: 4, not: [security, cctv, car, camera, headrest]}
    - {kind: shortcut keypad / macro pad, doubt: 1}
    - {kind: photo printer, doubt: 4, not: [instant, pocket, thermal, mini, zink, ink, cartridge, fax, portable]}
    - {kind: flatbed scanner / photo scanner, doubt: 3, not: [film, slide, negative]}
    - {kind: illustration software / photo editing software / design software, doubt: 4, not: [home, landscape, embroidery, cad]}
    - {kind: ipad / android tablet, doubt: 4, not: [case, cover, kids, toddler]}
    - {kind: monitor arm, doubt: 4, not: [blood, pressure, baby]}
    - {kind: drawing tablet case, doubt: 2}
    - {kind: inkjet fine art paper / inkjet canvas paper, doubt: 3}
    - {kind: portable ssd / external hard drive, doubt: 5, not: [xbox, ps4, ps5]}
    - {kind: ipad pencil, doubt: 1, not: [case, holder, sleeve, cover]}
- title: On the Airwaves @ Calling All Stations
  context: amateur and two way radio equipment
  departments: [electronics]
  kinds:
    - {kind: ham radio / amateur radio transceiver / hf transceiver / radio transceiver / dual band transceiver, not: [sfp, fiber, optical, ethernet, bluetooth, gbic]}
    - {kind: walkie talkie / two way radio / 2 way radio, doubt: 1, not: [kids, toy, intercom, baby]}
    - cb radio
    - shortwave radio
    - {kind: radio scanner / police scanner, not: [barcode, obd2, obd]}
    - {kind: ham antenna / dual band antenna / cb antenna / vhf antenna / scanner antenna, doubt: 1, not: [tv, hdtv, wifi, router, wlan, marine, boat, microphone, gps, cellular, cell]}
    - swr meter
    - radio programming cable
    - {kind: radio speaker mic / shoulder microphone / remote speaker microphone / radio speaker microphone, doubt: 1, not: [karaoke, conference, computer, amplifier, bluetooth portable]}
    - {kind: radio earpiece, doubt: 1}
    - {kind: rg58 cable / rg8x cable, doubt: 1, not: [thinnet, ethernet]}
    - sdr receiver
    - morse key / telegraph key
    - {kind: antenna tuner, not: [tv, hdtv, atsc]}
    - {kind: two way radio battery / walkie talkie battery, doubt: 1}
    - {kind: two way radio charger, doubt: 1}
    - {kind: antenna mount, doubt: 2, not: [tv, satellite, starlink, wifi, gps, hdtv, cellular, cell, marine, boat]}
    - {kind: pl 259 connector / uhf connector / sma adapter, doubt: 1, not: [wifi, fpv]}
    - cb microphone / cb mic
    - {kind: balun, doubt: 1, not: [video, cctv, hdmi, audio, vga, tv, cat5, rj45]}
    - {kind: radio holster, doubt: 1}
