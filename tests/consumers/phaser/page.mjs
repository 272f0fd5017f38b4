// What a Phaser game would do with a Tiled export. It posts what it has found to the test.
/* eslint-env browser */
/* global Phaser */

function report(found) {
    fetch('found', { method: 'POST', body: JSON.stringify(found) });
}

function propertiesOf(object) {
    return Object.fromEntries(object.properties.map(({ name, value }) => [name, value]));
}

function lookAtRoom(scene, key) {
    const map = scene.make.tilemap({ key });
    const ground = map.createLayer('ground', map.addTilesetImage('tiles', 'tiles'));
    ground.setCollisionByProperty({ collides: true });
    const ofType = (type) => map.filterObjects('objects', (object) => object.type === type);
    const isFree = ({ x, y, width, height }) =>
        !ground.getTileAtWorldXY(x + width / 2, y + height / 2).collides;
    const { roomX, roomY, roomType } = propertiesOf(map);
    return {
        x: roomX,
        y: roomY,
        type: roomType,
        mobs: ofType('mob').length,
        goons: map.createFromObjects('objects', { type: 'goon' }).length,
        chasers: ofType('chaser').length,
        pieces: ofType('piece').length,
        doors: ofType('door').map(propertiesOf),
        isWalled: ground.getTileAt(0, 0).collides,
        isAllOnFloor: ['door', 'mob', 'goon', 'piece', 'mark'].flatMap(ofType).every(isFree),
    };
}

class Rooms extends Phaser.Scene {
    preload() {
        this.load.image('tiles', 'tiles.png');
        this.load.json('graph', 'graph.json');
        this.load.on('filecomplete-json-graph', (key, type, graph) => {
            graph.rooms.forEach(({ map }) => this.load.tilemapTiledJSON(map, map));
        });
        this.load.on('loaderror', (file) => report({ error: `${file.key} did not load` }));
    }

    create() {
        const { rooms } = this.cache.json.get('graph');
        report({ rooms: rooms.map(({ map }) => ({ map, ...lookAtRoom(this, map) })) });
    }
}

window.addEventListener('error', ({ message }) => report({ error: message }));
console.warn = (warning) => report({ error: warning });
window.game = new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene: Rooms });
