// Prints the errors and warnings of Khronos's validator: node validate.mjs TOOLS_FOLDER FILE...
import { readFileSync } from 'fs';
import { createRequire } from 'module';

const [tools, ...files] = process.argv.slice(2);
const validator = createRequire(`${tools}/`)('gltf-validator');
const warning = 1;

Promise.all(files.map(async (file) => {
    const report = await validator.validateBytes(new Uint8Array(readFileSync(file)));
    for (const { severity, pointer, message } of report.issues.messages) {
        if (severity <= warning) {
            console.log(`${file}: ${pointer}: ${message}`);
        }
    }
})).then(() => console.log(`${files.length} checked`));
