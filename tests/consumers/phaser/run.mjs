// Loads one dungeon of a Tiled export with Phaser in headless Chromium, and prints what it finds:
// node run.mjs TOOLS_FOLDER DUNGEON_FOLDER PAGE_SCRIPT
import { spawn } from 'child_process';
import { readFile } from 'fs';
import { createServer } from 'http';
import { basename } from 'path';

const [tools, dungeon, pageScript] = process.argv.slice(2);
const page = '<script src="phaser.js"></script><script src="page.js"></script>';
const scripts = {
    'phaser.js': `${tools}/node_modules/phaser/dist/phaser.js`,
    'page.js': pageScript,
};

function openBrowser(port) {
    const flags = ['--headless', '--disable-gpu', '--disable-dev-shm-usage', '--no-first-run',
        '--disable-background-networking', '--disable-component-update', '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--user-data-dir=profile',
        '--disable-quic', '--disable-sync'];
    // Its sandbox cannot start as root.
    if (process.getuid() === 0) {
        flags.push('--no-sandbox');
    }
    return spawn('chromium', [...flags, `http://127.0.0.1:${port}/`], { stdio: 'ignore' });
}

function serve(request, response) {
    const name = basename(request.url);
    if (name === '') {
        response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
        return;
    }
    readFile(scripts[name] || `${dungeon}/${name}`,
        (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
}

const server = createServer().listen(0, '127.0.0.1', () => {
    const browser = openBrowser(server.address().port);
    browser.on('exit', () => {
        server.close();
        server.closeAllConnections();
    });
    server.on('request', (request, response) => {
        if (request.method === 'POST') {
            request.on('end', () => browser.kill()).pipe(process.stdout);
        } else {
            serve(request, response);
        }
    });
});
